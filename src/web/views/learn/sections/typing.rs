//! Settings as they are being typed. A valid text takes effect at once; a refused one puts back
//! the value that was last confirmed, so that `1.5` does not leave `1` in force.

use crate::learn::{Algorithm, Field, Setup};
use crate::web::saved::{Fields, Unreadable};

#[derive(Default)]
pub(super) struct Typing(Vec<Typed>);

struct Typed {
    field: Field,
    text: String,
    /// The value to put back if the text is refused.
    fallback: String,
    /// The value that the text has left in force. If another control changes it, the text goes.
    in_force: String,
}

impl Typing {
    /// Takes what `field` now holds, and returns the setup that is to be in force.
    pub(super) fn enter(&mut self, setup: &Setup, field: Field, text: String) -> Setup {
        let earlier = self.0.extract_if(.., |it| it.field == field).next();
        let fallback = earlier.map_or_else(|| field.show(setup), |it| it.fallback);
        let next = field
            .read(setup, &text)
            .or_else(|_| field.read(setup, &fallback));
        let next = next.unwrap_or_else(|_| setup.clone());
        let in_force = field.show(&next);
        self.0.push(Typed {
            field,
            text,
            fallback,
            in_force,
        });
        next
    }

    /// The user has pressed Enter or left the field, so what is in force is no prefix.
    pub(super) fn confirm(&mut self) {
        self.0
            .iter_mut()
            .for_each(|it| it.fallback.clone_from(&it.in_force));
    }

    /// Drops the texts that another control has overruled or hidden.
    pub(super) fn follow(&mut self, setup: &Setup) {
        let has_replays = setup.settings.algorithm == Algorithm::DynaQ;
        let is_shown = |it: &Typed| it.field != Field::Replays || has_replays;
        self.0
            .retain(|it| is_shown(it) && it.field.show(setup) == it.in_force);
    }

    fn typed(&self, field: Field) -> Option<&str> {
        self.0
            .iter()
            .find(|it| it.field == field)
            .map(|it| it.text.as_str())
    }

    pub(super) fn text(&self, setup: &Setup, field: Field) -> String {
        self.typed(field)
            .map_or_else(|| field.show(setup), str::to_owned)
    }

    pub(super) fn problem(&self, setup: &Setup, field: Field) -> Option<&'static str> {
        field.read(setup, self.typed(field)?).err()
    }

    pub(super) fn has_problem(&self, setup: &Setup) -> bool {
        self.0
            .iter()
            .any(|it| self.problem(setup, it.field).is_some())
    }

    /// Writes the refused texts. The setup has the others.
    pub(super) fn keep(&self, setup: &Setup, fields: &mut Fields) {
        for it in self
            .0
            .iter()
            .filter(|it| self.problem(setup, it.field).is_some())
        {
            fields.put("refused", it.field.name());
            fields.put("typed", &it.text);
        }
    }

    pub(super) fn restore(&mut self, setup: &Setup, fields: &Fields) -> Result<(), Unreadable> {
        let named = |name: &str| Field::ALL.iter().copied().find(|it| it.name() == name);
        for group in fields.groups("refused") {
            if let Some((field, text)) = group.convert("refused", named)?.zip(group.get("typed")?) {
                self.enter(setup, field, text);
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::learn::Explorer;

    /// Types `text` over the field's content, a key at a time.
    fn type_keys(typing: &mut Typing, setup: &mut Setup, field: Field, text: &str) {
        for end in 1..=text.len() {
            *setup = typing.enter(setup, field, text[..end].to_owned());
            typing.follow(setup);
        }
    }

    #[test]
    fn a_refused_value_leaves_no_prefix_in_force_in_any_field() {
        for &field in Field::ALL {
            let mut usual = Setup::default();
            usual.settings.algorithm = Algorithm::DynaQ;
            let text = match field {
                Field::Discount | Field::Rate | Field::Exploration => "1.5",
                Field::Slip => "0.8",
                _ => "999999999999999999999",
            };
            let (mut typing, mut setup) = (Typing::default(), usual.clone());
            type_keys(&mut typing, &mut setup, field, text);
            assert_eq!((&setup, &*typing.text(&setup, field)), (&usual, text));
            assert!(typing.has_problem(&setup), "{field:?}");
        }
    }

    #[test]
    fn a_confirmed_value_is_the_one_to_go_back_to() {
        for (field, refused) in [(Field::Slip, "0.8"), (Field::Rate, "1.5")] {
            let (mut typing, mut setup) = (Typing::default(), Setup::default());
            type_keys(&mut typing, &mut setup, field, "0.25");
            typing.confirm();
            for _ in 0..2 {
                type_keys(&mut typing, &mut setup, field, refused);
                assert_eq!(field.show(&setup), "0.25");
                typing.confirm();
            }
        }
    }

    #[test]
    fn a_control_overrules_only_the_fields_that_it_changes() {
        let (mut typing, mut setup) = (Typing::default(), Setup::default());
        type_keys(&mut typing, &mut setup, Field::Exploration, "7");
        type_keys(&mut typing, &mut setup, Field::Steps, "1e3");
        setup.settings.explore_by(Explorer::Softmax);
        typing.follow(&setup);
        let texts = [Field::Exploration, Field::Steps].map(|it| typing.text(&setup, it));
        assert_eq!(texts, ["10 to 1", "1e3"]);
    }
}
