//! Every job that the worker knows.

use super::job::{Host, Job, Listed};
use super::{learn, open, solve, study};

macro_rules! jobs {
    ($($job:ty,)*) => {
        $(impl Listed for $job {
            const KIND: &'static str = stringify!($job);
        })*

        /// The encoded reply to an encoded job.
        pub(crate) fn answer(kind: &str, job: Vec<u8>, host: &mut dyn Host) -> postcard::Result<Vec<u8>> {
            match kind {
                $(<$job>::KIND => run::<$job>(job, host),)*
                _ => Err(postcard::Error::DeserializeBadEnum),
            }
        }
    };
}

jobs! {
    learn::CheckTable,
    learn::Compare,
    learn::OpenFile,
    learn::Sweep,
    learn::Train,
    open::ReadMaze,
    solve::Open,
    study::Check,
    study::Compare,
    study::Watch,
    study::Why,
}

fn run<J: Job>(encoded: Vec<u8>, host: &mut dyn Host) -> postcard::Result<Vec<u8>> {
    let job: J = postcard::from_bytes(&encoded)?;
    drop(encoded);
    postcard::to_allocvec(&job.run(host))
}
