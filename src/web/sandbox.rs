//! Testing a program with the page's own Python, which `static/python` keeps in a sandbox.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::utils::document;
use js_sys::{Array, Function, Promise, Reflect};
use serde_json::json;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::Url;
use yew::Callback;

use crate::check::program::{
    self, Crash, Ending, HARNESS, Halt, Options, Program, Report, Request, Run, Runner, examine,
};
use crate::web::worker::Progress;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = import)]
    fn import_module(address: &str) -> Promise;

    /// The class of that name in `static/python/sandbox.js`.
    #[derive(Clone)]
    type Sandbox;

    #[wasm_bindgen(method)]
    fn run(this: &Sandbox, request: &str, milliseconds: u32, needs_numpy: bool) -> Promise;

    #[wasm_bindgen(method)]
    fn stop(this: &Sandbox);
}

const UNLOADED: &str = "Python could not be downloaded. Check the connection, and reload the page.";

/// Each restart takes about a second, and a judge may ask for hundreds of runs.
const MAX_RESTARTS: u32 = 20;

/// One program's test, in a Python that no other program shares. Dropping it stops it at once.
pub(crate) struct Examination(Rc<Shared>);

struct Shared {
    wake: Callback<()>,
    state: RefCell<State>,
}

#[derive(Default)]
struct State {
    sandbox: Option<Sandbox>,
    is_stopped: bool,
    /// What Python is waiting for, such as its download.
    preparing: Option<Progress>,
    judging: Option<Progress>,
    report: Option<Report>,
}

impl Examination {
    /// `wake` is called, never from within this call, whenever there is progress or a report.
    pub(crate) fn start(program: Program, options: Options, wake: Callback<()>) -> Self {
        let state = RefCell::default();
        let shared = Rc::new(Shared { wake, state });
        let examination = Self(shared.clone());
        spawn_local(async move {
            let report = match Python::open(program, shared.clone()).await {
                Some(mut python) => examine(&options, &mut python).await,
                None => Report::untested(UNLOADED),
            };
            shared.tell(|state| state.report = Some(report));
        });
        examination
    }

    pub(crate) fn progress(&self) -> Progress {
        let state = self.0.state.borrow();
        let latest = state.preparing.as_ref().or(state.judging.as_ref());
        latest.cloned().unwrap_or_else(Progress::starting)
    }

    /// The report, once. If Python could not run, it says why.
    pub(crate) fn take(&self) -> Option<Report> {
        self.0.state.borrow_mut().report.take()
    }
}

impl Drop for Examination {
    fn drop(&mut self) {
        let mut state = self.0.state.borrow_mut();
        state.is_stopped = true;
        state.sandbox.take().inspect(Sandbox::stop);
    }
}

impl Shared {
    fn tell(&self, change: impl FnOnce(&mut State)) {
        if !self.state.borrow().is_stopped {
            change(&mut self.state.borrow_mut());
            self.wake.emit(());
        }
    }
}

struct Python {
    program: Program,
    sandbox: Sandbox,
    /// It is a large download, so it waits until the program imports it.
    needs_numpy: bool,
    restarts: u32,
    shared: Rc<Shared>,
    _on_progress: Closure<dyn Fn(String, Option<f64>)>,
}

impl Python {
    async fn open(program: Program, shared: Rc<Shared>) -> Option<Self> {
        let path = concat!("on-demand/python/sandbox.js?build=", env!("PAGE_ID"));
        let address = Url::new_with_base(path, &document().base_uri().ok()??).ok()?;
        let module = JsFuture::from(import_module(&address.href())).await.ok()?;
        let class: Function = Reflect::get(&module, &"Sandbox".into()).ok()?.into();
        let listener = shared.clone();
        let on_progress = Closure::new(move |stage: String, share: Option<f64>| {
            let share = share.map(|it| it as f32);
            let preparing = (!stage.is_empty()).then_some(Progress { stage, share });
            listener.tell(|state| state.preparing = preparing);
        });
        let arguments = Array::of2(&HARNESS.into(), on_progress.as_ref());
        let sandbox = Reflect::construct(&class, &arguments).ok()?;
        let sandbox: Sandbox = sandbox.unchecked_into();
        shared.state.borrow_mut().sandbox = Some(sandbox.clone());
        Some(Self {
            program,
            sandbox,
            needs_numpy: false,
            restarts: 0,
            shared,
            _on_progress: on_progress,
        })
    }

    async fn ask(&mut self, request: &Request) -> Result<Run, Halt> {
        if self.shared.state.borrow().is_stopped {
            return Err(Halt("The test was stopped.".to_owned()));
        }
        let question = json!({ "program": self.program, "request": request }).to_string();
        let limit = request.hard_limit_millis();
        let answer = JsFuture::from(self.sandbox.run(&question, limit, self.needs_numpy)).await;
        let answer: Array = answer.or(Err(Halt(UNLOADED.to_owned())))?.unchecked_into();
        let [kind, text] = [0, 1].map(|index| answer.get(index).as_string().unwrap_or_default());
        self.restarts += u32::from(kind != "reply");
        match kind.as_str() {
            "late" | "died" if self.restarts > MAX_RESTARTS => Err(Halt(format!(
                "It brought Python down over {MAX_RESTARTS} times ({text}). Try the command: maze-lab test"
            ))),
            "reply" => {
                Ok(checked(&text, request).unwrap_or_else(|| died("its reply was unusable")))
            }
            "late" => Ok(Run::ended(Ending::TimedOut)),
            "died" => Ok(died(&text)),
            _ => Err(Halt(text)),
        }
    }
}

impl Drop for Python {
    fn drop(&mut self) {
        self.sandbox.stop();
    }
}

impl Runner for Python {
    async fn run(&mut self, request: &Request) -> Result<Run, Halt> {
        let run = self.ask(request).await?;
        let lacks_numpy = matches!(&run.ending, Ending::MissingModule(name) if name == "numpy");
        match lacks_numpy && !std::mem::replace(&mut self.needs_numpy, true) {
            true => self.ask(request).await,
            false => Ok(run),
        }
    }

    fn progress(&mut self, program::Progress { stage, done, of }: program::Progress) {
        let share = (of > 0).then(|| done as f32 / of as f32);
        let stage = stage.to_owned();
        let judging = Some(Progress { stage, share });
        self.shared.tell(|state| state.judging = judging);
    }
}

/// The run that `reply` describes, made to keep the rules that the judges rely on. The program
/// shares its Python with the harness, so it can write the reply itself.
fn checked(reply: &str, request: &Request) -> Option<Run> {
    let mut run: Run = serde_json::from_str(reply).ok()?;
    // A byte that is not text becomes a character of three.
    if run.output.len() / 4 > request.max_output_bytes as usize {
        return Some(Run::ended(Ending::Flooded));
    }
    run.asked.sort_unstable();
    for at in &mut run.asked {
        *at = run.output.floor_char_boundary(*at);
    }
    run.curves.retain(|curve| curve.x.len() == curve.y.len());
    Some(run)
}

/// A run that took Python down with it.
fn died(cause: &str) -> Run {
    let names = |words: &[&str]| words.iter().any(|it| cause.to_lowercase().contains(it));
    let message = if names(&["call stack", "too much recursion"]) {
        "RecursionError: the calls went deeper than the browser allows".to_owned()
    } else if names(&["out of memory", "allocation"]) {
        return Run::ended(Ending::OutOfMemory);
    } else {
        format!("Python itself stopped: {}.", cause.trim_end_matches('.'))
    };
    Run::ended(Ending::Crashed(Crash {
        message,
        ..Crash::default()
    }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_forged_reply_cannot_trip_a_judge() {
        let request = Request {
            max_output_bytes: 2,
            ..Request::default()
        };
        let run = |reply| checked(reply, &request).unwrap();
        assert_eq!(
            run(r#"{"output": "é?", "asked": [9, 1, 2]}"#).asked,
            [0, 2, 3]
        );
        assert_eq!(
            run(r#"{"output": "far more than allowed"}"#).ending,
            Ending::Flooded
        );
        assert_eq!(
            run(r#"{"curves": [{"label": "", "x": [1], "y": []}]}"#).curves,
            []
        );
        assert_eq!(checked("passed", &request), None);
    }

    #[test]
    fn the_browsers_words_for_a_lack_of_memory_are_known() {
        let ending = died("Array buffer allocation failed").ending;
        assert_eq!(ending, Ending::OutOfMemory);
    }
}
