//! Every job, and which worker does it.

use super::job::{Host, Job, Listed, Workshop};
use super::{learn, open, pictures, solve, study, teach};

macro_rules! jobs {
    ($workshop:ident, $answer:ident: $($job:ty,)*) => {
        $(impl Listed for $job {
            const KIND: &'static str = stringify!($job);
            const WORKSHOP: Workshop = Workshop::$workshop;
        })*

        /// The encoded reply to an encoded job.
        pub(crate) fn $answer(kind: &str, job: Vec<u8>, host: &mut dyn Host) -> postcard::Result<Vec<u8>> {
            match kind {
                $(<$job>::KIND => run::<$job>(job, host),)*
                _ => Err(postcard::Error::DeserializeBadEnum),
            }
        }
    };
}

jobs! {
    Main, answer_in_main:
    learn::Train,
    open::ReadMaze,
    solve::Open,
}

jobs! {
    Study, answer_in_study:
    learn::CheckTable,
    learn::Compare,
    learn::OpenFile,
    learn::Sweep,
    open::WriteMaze,
    study::Check,
    study::Compare,
    study::Watch,
    study::Why,
    teach::BlindSpots,
    teach::MakeKit,
    teach::MarkSheet,
    teach::ShowAnswer,
    teach::SortFile,
}

jobs! {
    Pictures, answer_in_pictures:
    pictures::Look,
}

fn run<J: Job>(encoded: Vec<u8>, host: &mut dyn Host) -> postcard::Result<Vec<u8>> {
    let job: J = postcard::from_bytes(&encoded)?;
    drop(encoded);
    postcard::to_allocvec(&job.run(host))
}
