//! The section "World": choosing, editing and saving one.

use yew::prelude::*;

use super::editor::{Brush, Editor};
use crate::learn::{Example, MAX_SIDE, Setup, World, best, number};
use crate::report::learning::{brief, fixed, world_name};
use crate::web::browser::{download, focus};
use crate::web::saved::{Fields, Unreadable};
use crate::web::views::learn::command::Command;
use crate::web::views::learn::context::Context;
use crate::web::views::learn::markup::{reveal_board, table};
use crate::web::views::learn::saved::{last_setup, put_setup, read_setup, setups};
use crate::web::views::learn::section::{Event, Section, Source, Staging, Ties};
use crate::web::views::learn::session::{Mode, Session};
use crate::web::widgets::{Button, Icon, TextField, group, hint, paragraph, row, select, stack};
use crate::words::Choice;

/// The most worlds of the user's own that are kept besides the one on show.
const MAX_SHELVED: usize = 12;

pub(super) struct Worlds {
    ties: Ties<Self>,
    editor: Editor,
    /// The user's own worlds that others have replaced, the latest first.
    shelf: Vec<Setup>,
    /// The session's, as of the last change.
    setup: Setup,
}

impl Worlds {
    pub(super) fn new(ties: Ties<Self>) -> Self {
        Self {
            ties,
            editor: Editor::default(),
            shelf: Vec::new(),
            setup: Setup::default(),
        }
    }

    fn edit(&mut self, edit: impl FnOnce(&mut Editor, &World) -> Option<World>) {
        if let Some(world) = edit(&mut self.editor, &self.setup.world) {
            self.ties.send(Command::Change(Setup {
                world,
                ..self.setup
            }));
        }
    }

    fn choose(&mut self, index: usize) {
        let example = Example::ALL.get(index).map(|&it| Setup::of_example(it));
        if let Some(setup) = example.or_else(|| self.shelf.get(index - Example::ALL.len()).cloned())
        {
            self.ties.send(Command::Open(setup));
        }
    }

    /// The examples, then the shelved worlds, then the one on show if it is no example.
    fn menu(&self) -> Html {
        let mut options: Vec<AttrValue> = Example::ALL.iter().map(|it| it.label().into()).collect();
        let size = |it: &Setup| format!("{} x {}", it.world.width, it.world.height());
        for (age, setup) in (1..).zip(&self.shelf) {
            options.push(format!("Your earlier world {age} ({})", size(setup)).into());
        }
        let selected = self.setup.example().map_or(options.len(), |it| it as usize);
        if selected == options.len() {
            let own = || format!("Your own ({})", size(&self.setup));
            options.push(world_name(&self.setup).unwrap_or_else(own).into());
        }
        select(
            "World",
            options,
            selected,
            self.ties.handle.on(Self::choose),
        )
    }

    fn tools(&self) -> Html {
        let (handle, world, editor) = (&self.ties.handle, &self.setup.world, &self.editor);
        let (width, height) = (world.width, world.height());
        let side = |label, now: u32, sized: fn([u32; 2], u32) -> [u32; 2]| {
            let resize = handle.on(move |section, index: usize| {
                let [width, height] = sized([width, height], index as u32 + 1);
                section.edit(|editor, world| editor.resize(world, width, height));
            });
            let sides = (1..=MAX_SIDE).map(|it| it.to_string().into()).collect();
            select(label, sides, now as usize - 1, resize)
        };
        let mut fields = vec![
            side("Width", width, |[_, height], width| [width, height]),
            side("Height", height, |[width, _], height| [width, height]),
        ];
        if editor.brush.tile().is_some() {
            let problem = world
                .edited(|plan| plan.tiles[0].reward = number(&editor.reward))
                .err();
            let on_input = handle.on(|section, text| section.editor.reward = text);
            fields.push(html! {
                <TextField label="Reward to paint" value={editor.reward.clone()} {problem} {on_input} />
            });
        }
        let step = |button: Button, forward| {
            button.click(
                handle
                    .act(move |section| section.edit(|editor, world| editor.step(world, forward))),
            )
        };
        stack(vec![
            hint("The brushes are under the board, and the slip is under Settings."),
            group("pair", None, fields),
            row(vec![
                step(
                    Button::with(Icon::Undo, "Undo").enabled(!editor.undo.is_empty()),
                    false,
                ),
                step(
                    Button::with(Icon::Redo, "Redo").enabled(!editor.redo.is_empty()),
                    true,
                ),
            ]),
        ])
    }
}

impl Section for Worlds {
    fn title(&self) -> &'static str {
        "World"
    }

    fn summary(&self, _: &Context) -> String {
        self.setup
            .example()
            .map_or("Your own", Example::label)
            .to_owned()
    }

    fn body(&self, context: &Context) -> Html {
        let (world, is_editing) = (&self.setup.world, context.session.mode == Mode::Edit);
        let edit = Button::new("Edit")
            .pressed(is_editing)
            .click(context.on(move |()| {
                if is_editing {
                    return Mode::Train;
                }
                reveal_board();
                // From there the arrows and Enter paint.
                focus(".world-pane canvas");
                Mode::Edit
            }));
        let save = self.ties.handle.act(|section| {
            download::save("world.txt", section.setup.to_file().as_bytes());
        });
        stack(vec![
            self.menu(),
            row(vec![
                edit,
                Button::with(Icon::Download, "Save world").click(save),
            ]),
            if is_editing {
                self.tools()
            } else {
                about(context)
            },
            hint(format!(
                "Unmarked floor has a reward of {}.",
                brief(world.tiles[world.start].reward)
            )),
        ])
    }

    fn staging<'a>(&'a self, context: &Context<'a>) -> Option<Staging<'a>> {
        let brush = |&brush: &Brush| {
            let pick = self
                .ties
                .handle
                .act(move |it| it.editor.pick(brush, &it.setup.world));
            Button::new(brush.label())
                .pressed(self.editor.brush == brush)
                .click(pick)
        };
        let effect = || match self.editor.refusal {
            Some(refusal) => paragraph(Some("caution"), refusal.into()),
            None => hint(self.editor.brush.effect()),
        };
        (context.session.mode == Mode::Edit).then(|| Staging {
            words: vec![row(Brush::ALL.iter().map(brush).collect()), effect()],
            ..Staging::default()
        })
    }

    fn settle(&mut self, session: &Session, _: bool) {
        self.setup.clone_from(&session.setup);
    }

    fn react(&mut self, event: &Event, session: &Session) -> bool {
        match *event {
            Event::Paint {
                cell,
                begins_stroke,
            } => self.edit(|editor, world| editor.paint(world, cell, begins_stroke)),
            Event::Undo => self.edit(|editor, world| editor.step(world, false)),
            Event::Redo => self.edit(|editor, world| editor.step(world, true)),
            Event::Folded if session.mode == Mode::Edit => self.ties.send(Mode::Train),
            _ => {}
        }
        false
    }

    fn keep(&self, _: &Session, fields: &mut Fields) {
        if self.editor.brush.tile().is_some() {
            fields.put("brush", self.editor.brush.name());
            fields.put("brush-reward", &self.editor.reward);
        }
        self.shelf
            .iter()
            .for_each(|setup| put_setup(fields, "shelved", setup));
    }

    fn open(&mut self, source: &Source) -> Result<bool, Unreadable> {
        if let Some(stored) = source.stored() {
            self.editor.brush = stored.choice("brush")?.unwrap_or_default();
            self.editor.reward = stored.get("brush-reward")?.unwrap_or_default();
        }
        let replaced = source
            .replaced
            .map(|it| last_setup(it, "shown"))
            .transpose()?;
        let is_own = |it: &Setup| Example::behind(&it.world).is_none();
        self.shelf.extend(replaced.flatten().filter(is_own));
        for fields in setups(source.belongings(), "shelved")
            .iter()
            .take(MAX_SHELVED)
        {
            self.shelf.push(read_setup(fields)?);
        }
        self.shelf.retain(|it| it.world != *source.session.world());
        self.shelf.truncate(MAX_SHELVED);
        Ok(false)
    }
}

fn about(context: &Context) -> Html {
    let setup = &context.session.setup;
    let example = Example::behind(&setup.world).filter(|it| !it.published().is_empty());
    let Some((example, trained)) = example.zip(context.run.trained()) else {
        return hint(format!(
            "Drop or open a saved world, a FrozenLake map, or a maze of up to {MAX_SIDE} x \
             {MAX_SIDE} cells, to learn it here."
        ));
    };
    let mut rows = vec![
        ["Cell", "Reference", "Exact here", "Learned"]
            .map(String::from)
            .to_vec(),
    ];
    for it in example.published() {
        let places = it
            .value
            .split_once('.')
            .map_or(2, |(_, digits)| digits.len());
        let tables = [&trained.exact.table, &trained.run.table];
        let [exact, learned] = tables.map(|table| fixed(best(table[it.cell]), places));
        rows.push(vec![
            (it.cell + 1).to_string(),
            it.value.to_owned(),
            exact,
            learned,
        ]);
    }
    let caveat = match setup.example() {
        Some(_) => "",
        None => " You have changed its discount, slip or endings, so the values differ.",
    };
    stack(vec![
        hint(format!("From {}.{caveat}", example.source())),
        table("Reference values", rows),
    ])
}
