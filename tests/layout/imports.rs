//! Which file imports from which, with re-exports followed to the file that defines the name.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use pathfinding::prelude::bfs_loop;

use crate::source::{Module, child};

/// For each module, the others that define what it names.
pub(crate) type Graph = BTreeMap<String, BTreeSet<String>>;

type Modules = BTreeMap<String, Module>;

pub(crate) fn graph(modules: &Modules) -> Graph {
    let targets = |from: &String| {
        let paths = modules[from].paths.iter();
        let homes = paths.filter_map(|path| home(modules, from, path));
        homes.filter(|to| to != from).collect()
    };
    modules.keys().map(|it| (it.clone(), targets(it))).collect()
}

/// The module that defines what `path` names in `from`. `None` if it names a module; another
/// crate's names are put down to the module that brings them in.
fn home(modules: &Modules, from: &str, path: &[String]) -> Option<String> {
    let mut here = from.to_owned();
    let mut rest: VecDeque<&String> = path.iter().collect();
    let mut followed = BTreeSet::new();
    while let Some(name) = rest.pop_front() {
        let module = &modules[&here];
        let alias = module.aliases.get(name).filter(|_| name != "*");
        // A module and a function may share a name, as `solve` does.
        let is_child = module.children.contains(name) && (alias.is_none() || !rest.is_empty());
        match (name.as_str(), alias) {
            ("crate", _) => here.clear(),
            ("self", _) => {}
            ("super", _) => here.truncate(here.rfind('/').unwrap_or(0)),
            _ if is_child => here = child(&here, name),
            (_, Some(target)) if followed.insert((here.clone(), name)) => {
                target.iter().rev().for_each(|it| rest.push_front(it));
            }
            _ => return Some(here),
        }
    }
    None
}

/// The shortest cycle through each module that is on one, without repeats.
pub(crate) fn cycles(graph: &Graph) -> Vec<String> {
    let through = |module| {
        let mut cycle: Vec<&String> = bfs_loop(&module, |&it: &&String| &graph[it])?;
        cycle.pop();
        let first = (0..cycle.len()).min_by_key(|&index| cycle[index])?;
        cycle.rotate_left(first);
        cycle.push(cycle[0]);
        Some(Vec::from_iter(cycle.iter().map(|it| it.as_str())).join(" -> "))
    };
    let cycles: BTreeSet<String> = graph.keys().filter_map(through).collect();
    cycles.into_iter().collect()
}
