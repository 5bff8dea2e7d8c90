//! Making and finding a level's objects by class, for tests.

use crate::geom::{Area, Vec2};
use crate::level::classes::{Class, Shape};
use crate::level::property::Values;
use crate::level::{Level, ObjectDef, ObjectId};

impl ObjectDef {
    /// With every property at its default. An area is one tile.
    pub fn new(class: &str, id: ObjectId, pos: Vec2) -> Self {
        let class = Class::named(class).expect("a class");
        let defaults =
            class.properties().iter().map(|property| (property.name.as_str(), property.default_value()));
        let area = (class.shape() == Shape::Area).then(|| Area::around(pos, Vec2::splat(0.5)));
        Self { id, class, pos, area, values: Values(defaults.collect()) }
    }

    pub fn set(&mut self, name: &str, value: impl ToString) {
        let index = self.class.properties().iter().position(|property| property.name == name).expect(name);
        self.values.0[index].1 = self.class.properties()[index].parse(&value.to_string()).ok().expect(name);
    }
}

impl Level {
    pub fn all(&self, class: &str) -> Vec<&ObjectDef> {
        self.objects.iter().filter(|object| object.class.name() == class).collect()
    }

    pub fn nth(&mut self, class: &str, index: usize) -> &mut ObjectDef {
        self.objects.iter_mut().filter(|object| object.class.name() == class).nth(index).expect(class)
    }
}
