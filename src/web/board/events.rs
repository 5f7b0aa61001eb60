//! The browser's pointer and wheel events, in the board's terms.

use web_sys::{HtmlCanvasElement, MouseEvent, PointerEvent, WheelEvent};

use super::camera::Viewport;
use super::gestures::{Drag, Gestures, Touch};
use super::scene::Point;

pub(super) fn pointer(
    gestures: &mut Gestures,
    event: &PointerEvent,
    drag: Drag,
    canvas: &HtmlCanvasElement,
    view: &Viewport,
) -> Vec<Touch> {
    let (id, at) = (event.pointer_id(), pixel(event, canvas, view));
    let is_finger = event.pointer_type() == "touch";
    match event.type_().as_str() {
        // The second button opens a menu, after which no pointerup comes.
        "pointerdown" if event.button() < 2 => {
            let _ = canvas.set_pointer_capture(id);
            let drag = if event.button() == 0 { drag } else { Drag::Pan };
            gestures.down(id, at, drag, is_finger, view)
        }
        "pointermove" => gestures.moved(id, at, view),
        "pointerup" => gestures.up(id, at, view),
        "pointercancel" => gestures.cancel(id),
        "pointerleave" if !is_finger => gestures.hover(None),
        _ => Vec::new(),
    }
}

pub(super) fn pixel(event: &MouseEvent, canvas: &HtmlCanvasElement, view: &Viewport) -> Point {
    let (bounds, ratio) = (canvas.get_bounding_client_rect(), view.screen.ratio);
    (
        (f64::from(event.client_x()) - bounds.left()) * ratio,
        (f64::from(event.client_y()) - bounds.top()) * ratio,
    )
}

pub(super) fn wheel_factor(event: &WheelEvent) -> f64 {
    let in_lines = event.delta_mode() != WheelEvent::DOM_DELTA_PIXEL;
    let pixels = event.delta_y() * if in_lines { 33.0 } else { 1.0 };
    // A pinch on a trackpad arrives as small wheel steps with Ctrl held.
    let rate = if event.ctrl_key() { 0.012 } else { 0.004 };
    let step = 1.0 + (pixels.abs() * rate).min(1.0);
    if pixels < 0.0 { step } else { 1.0 / step }
}
