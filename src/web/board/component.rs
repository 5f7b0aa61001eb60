//! The board as a Yew component: a canvas that fills its parent, with zoom buttons.

use gloo::events::EventListener;
use gloo::render::{AnimationFrame, request_animation_frame};
use gloo::utils::window;
use web_sys::{Element, HtmlCanvasElement};
use yew::prelude::*;

use super::axes;
use super::camera::{Camera, Screen, Viewport};
use super::events::{pixel, pointer, wheel_factor};
use super::gestures::{Drag, Gestures, Touch, ZOOM_STEP};
use super::painter::Painter;
use super::scene::{Mark, Point, Scene};
use super::yoke::Yoke;
use crate::web::browser::theme::{self, Ink};
use crate::web::browser::{SizeWatch, is_framed, listen, targets};
use crate::web::widgets::{Button, Icon};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) scene: Scene,
    /// The picture in words, for people who cannot see it.
    pub(crate) label: AttrValue,
    /// The board is fitted again when this, or the maze's size, changes.
    #[prop_or_default]
    pub(crate) identity: u64,
    #[prop_or_default]
    pub(crate) drag: Drag,
    /// Whether single blocks matter now, so that the arrows move a cursor and Enter taps.
    #[prop_or_default]
    pub(crate) picking: bool,
    /// A point to keep in view while zoomed in.
    #[prop_or_default]
    pub(crate) follow: Option<Point>,
    #[prop_or_default]
    pub(crate) on_touch: Callback<Touch>,
    /// Whether the wheel and the buttons zoom.
    #[prop_or(true)]
    pub(crate) zoomable: bool,
    #[prop_or_default]
    pub(crate) yoke: Yoke,
    #[prop_or(AttrValue::Static("board"))]
    pub(crate) test_id: AttrValue,
}

pub(crate) enum Message {
    Pointer(PointerEvent),
    Wheel(WheelEvent),
    Key(KeyboardEvent),
    Zoom(f64),
    Aim(Camera),
    /// Another board on the yoke has moved.
    Pulled(Camera),
    Blur,
    Resized,
    ThemeChanged,
    Frame,
}

pub(crate) struct Board {
    canvas: NodeRef,
    axes: NodeRef,
    /// The view whose columns and rows are numbered.
    numbered: Option<Viewport>,
    on_pull: Callback<Camera>,
    gestures: Gestures,
    painter: Painter,
    frame: Option<AnimationFrame>,
    listeners: Vec<EventListener>,
    size_watch: Option<SizeWatch>,
}

impl Component for Board {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let on_pull = context.link().callback(Message::Pulled);
        context.props().yoke.join(&on_pull);
        Self {
            canvas: NodeRef::default(),
            axes: NodeRef::default(),
            numbered: None,
            on_pull,
            gestures: Gestures::default(),
            painter: Painter::default(),
            frame: None,
            listeners: Vec::new(),
            size_watch: None,
        }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let props = context.props();
        let Some((canvas, view)) = self.viewport(props) else {
            return false;
        };
        let before = (self.gestures.camera, self.gestures.cursor);
        let (mut touches, is_pulled) = (Vec::new(), matches!(message, Message::Pulled(_)));
        match message {
            Message::Pointer(event) => {
                touches = pointer(&mut self.gestures, &event, props.drag, &canvas, &view)
            }
            Message::Wheel(event) => {
                let at = pixel(&event, &canvas, &view);
                self.gestures
                    .camera
                    .adjust(&view, at, at, wheel_factor(&event));
            }
            Message::Key(event) => {
                let (key, shift) = (event.key(), event.shift_key());
                touches = self
                    .gestures
                    .key(&key, shift, props.drag, props.picking, &view);
            }
            Message::Zoom(factor) => self.gestures.zoom(&view, factor),
            Message::Aim(camera) | Message::Pulled(camera) => self.gestures.camera = camera,
            Message::Blur => self.gestures.cursor = None,
            Message::Resized => self.paint(props, &canvas, &view),
            Message::ThemeChanged => {
                // At once, because a page that is being printed gets no frames.
                self.painter = Painter::default();
                self.paint(props, &canvas, &view);
            }
            Message::Frame => {
                self.frame = None;
                self.paint(props, &canvas, &view);
            }
        }
        touches
            .into_iter()
            .for_each(|touch| props.on_touch.emit(touch));
        if before != (self.gestures.camera, self.gestures.cursor) {
            self.repaint_soon(context);
        }
        if before.0 != self.gestures.camera && !is_pulled {
            props.yoke.pull(&self.on_pull, self.gestures.camera);
        }
        before.0.is_fitted() != self.gestures.camera.is_fitted()
    }

    fn changed(&mut self, context: &Context<Self>, old: &Props) -> bool {
        let props = context.props();
        if (props.identity, props.scene.size()) != (old.identity, old.scene.size()) {
            self.gestures = Gestures::default();
        } else if let Some(point) = props.follow.filter(|_| props.follow != old.follow)
            && let Some((_, view)) = self.viewport(props)
        {
            self.gestures.camera.reveal(&view, point);
            props.yoke.pull(&self.on_pull, self.gestures.camera);
        }
        if props.scene.ground.maze.layout() != old.scene.ground.maze.layout() {
            self.numbered = None;
        }
        if props.scene != old.scene || props.identity != old.identity {
            // At once, so that the picture never lags behind the words beside it.
            context.link().send_message(Message::Frame);
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (props, link) = (context.props(), context.link());
        let is_fitted = self.gestures.camera.is_fitted();
        let class = classes!(
            "board",
            props.zoomable.then_some("zoomable"),
            (!is_fitted).then_some("zoomed"),
            props.picking.then_some("picking"),
            props.scene.axes.then_some("numbered"),
            // Otherwise a finger on the board scrolls the page.
            (!is_fitted || props.drag != Drag::Pan).then_some("takes-touch"),
        );
        // Screen readers pass the arrows on only to an application.
        let role = if props.picking { "application" } else { "img" };
        let digits = axes::digits(props.scene.ground.maze.height() - 1);
        html! {
            <div {class} style={format!("--digits:{digits}")}>
                <div class="axes" ref={&self.axes} aria-hidden="true" />
                <canvas ref={&self.canvas} data-testid={&props.test_id} {role} tabindex="0"
                    aria-label={&props.label} onblur={link.callback(|_| Message::Blur)} />
                // A pinch zooms any board.
                if props.zoomable || !is_fitted {
                    <div class="zoom">
                        {Button::icon(Icon::Plus, "Zoom in").click(link.callback(|()| Message::Zoom(ZOOM_STEP)))}
                        {Button::icon(Icon::Minus, "Zoom out").enabled(!is_fitted)
                            .click(link.callback(|()| Message::Zoom(1.0 / ZOOM_STEP)))}
                        {Button::icon(Icon::Fit, "Show the whole board").enabled(!is_fitted)
                            .click(link.callback(|()| Message::Aim(Camera::default())))}
                    </div>
                }
            </div>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, is_first: bool) {
        if let Some(canvas) = self.canvas.cast::<HtmlCanvasElement>().filter(|_| is_first) {
            self.subscribe(context, &canvas);
            context.link().send_message(Message::Frame);
        }
    }

    fn destroy(&mut self, context: &Context<Self>) {
        context.props().yoke.leave(&self.on_pull);
    }
}

impl Board {
    fn subscribe(&mut self, context: &Context<Self>, canvas: &HtmlCanvasElement) {
        let link = context.link();
        for name in [
            "pointerdown",
            "pointermove",
            "pointerup",
            "pointercancel",
            "pointerleave",
        ] {
            let send = link.callback(Message::Pointer);
            self.listeners
                .push(listen(canvas, name, move |it: &PointerEvent| {
                    send.emit(it.clone())
                }));
        }
        // Messages are handled later, so whether an event is the board's is decided here.
        if context.props().zoomable {
            let send = link.callback(Message::Wheel);
            self.listeners
                .push(listen(canvas, "wheel", move |event: &WheelEvent| {
                    // In another page, the wheel scrolls that page until the board is clicked.
                    if !is_framed() || event.ctrl_key() || targets(event, ":focus") {
                        event.prevent_default();
                        send.emit(event.clone());
                    }
                }));
        }
        let (send, is_game) = (
            link.callback(Message::Key),
            context.props().drag == Drag::Swipe,
        );
        self.listeners
            .push(listen(canvas, "keydown", move |event: &KeyboardEvent| {
                let is_shortcut = event.ctrl_key() || event.meta_key() || event.alt_key();
                if !is_shortcut && Gestures::takes_key(&event.key(), is_game) {
                    event.prevent_default();
                    send.emit(event.clone());
                }
            }));
        let restyle = link.callback(|()| Message::ThemeChanged);
        self.listeners.extend(theme::on_change(restyle));
        self.size_watch = Some(SizeWatch::new(canvas, link.callback(|()| Message::Resized)));
    }

    fn viewport(&self, props: &Props) -> Option<(HtmlCanvasElement, Viewport)> {
        let canvas = self.canvas.cast::<HtmlCanvasElement>()?;
        let (bounds, ratio) = (
            canvas.get_bounding_client_rect(),
            window().device_pixel_ratio(),
        );
        let pixels = |css: f64| (css * ratio).round().max(1.0);
        let size = (pixels(bounds.width()), pixels(bounds.height()));
        let view = self
            .gestures
            .camera
            .viewport(Screen { size, ratio }, props.scene.size());
        Some((canvas, view))
    }

    fn repaint_soon(&mut self, context: &Context<Self>) {
        let link = context.link().clone();
        let request = || request_animation_frame(move |_| link.send_message(Message::Frame));
        self.frame.get_or_insert_with(request);
    }

    fn paint(&mut self, props: &Props, canvas: &HtmlCanvasElement, view: &Viewport) {
        let size = (view.screen.size.0 as u32, view.screen.size.1 as u32);
        if size != (canvas.width(), canvas.height()) {
            canvas.set_width(size.0);
            canvas.set_height(size.1);
        }
        if let Some(axes) = self.axes.cast::<Element>().filter(|_| props.scene.axes)
            && self.numbered.replace(*view) != Some(*view)
        {
            axes.set_inner_html(&axes::markup(&props.scene.ground.maze, view));
        }
        let mut scene = props.scene.clone();
        let cursor = self.gestures.cursor.filter(|_| props.picking);
        scene
            .over
            .extend(cursor.map(|block| Mark::frame(block, Ink::VERMILION)));
        // Drawing fails only while the browser has taken the canvas away; the next frame retries.
        let _ = self.painter.paint(canvas, &scene, view);
    }
}
