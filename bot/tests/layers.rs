//! The rules of the architecture that crates cannot enforce, as they hold within a crate.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// A module's path within its crate, such as `["fights", "view"]`.
type Module = Vec<String>;

/// Adds the source of each module under `path`, without its unit tests.
fn read_modules(path: &Path, module: Module, sources: &mut BTreeMap<Module, String>) {
    for entry in std::fs::read_dir(path).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
        let child = [module.clone(), vec![name.clone()]].concat();
        if path.is_dir() {
            read_modules(&path, child, sources);
        } else if path.extension().is_some_and(|extension| extension == "rs") && name != "tests" {
            let text = std::fs::read_to_string(&path).unwrap();
            let before_tests = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
            let code = before_tests.lines().filter(|line| !line.trim_start().starts_with("//"));
            let is_root = name == "mod" || name == "lib";
            sources.insert(if is_root { module.clone() } else { child }, code.collect());
        }
    }
}

/// The whole path of everything that `source` names through `crate::` or `super::`.
fn named_paths(module: &Module, source: &str) -> Vec<Module> {
    let is_in_path = |c: char| c.is_alphanumeric() || "_:".contains(c);
    let starts = ["crate::", "super::"].into_iter().flat_map(|start| source.match_indices(start));
    let mut paths = Vec::new();
    for (at, _) in starts.filter(|(at, _)| !source[..*at].ends_with(is_in_path)) {
        let stem = source[at..].split(|c| !is_in_path(c)).next().unwrap();
        let list = source[at + stem.len()..].strip_prefix('{').filter(|_| stem.ends_with("::"));
        for item in list.map_or("", |list| list.split('}').next().unwrap()).split(',') {
            if list.is_some() && item.trim().is_empty() {
                continue;
            }
            let mut path = module.clone();
            for step in stem.split("::").chain(item.trim().split([':', ' '])) {
                match step {
                    "" | "self" => {}
                    "crate" => path.clear(),
                    "super" => drop(path.pop()),
                    name => path.push(name.to_owned()),
                }
            }
            paths.push(path);
        }
    }
    paths
}

/// For each module of the crate in `folder`, its children and the other modules that it imports.
fn imports(folder: &str) -> BTreeMap<Module, BTreeSet<Module>> {
    let mut sources = BTreeMap::new();
    read_modules(Path::new(folder), Module::new(), &mut sources);
    let defining_module = |mut path: Module| {
        while !sources.contains_key(&path) {
            path.pop();
        }
        path
    };
    let imports_of = |(module, source): (&Module, &String)| {
        let children = sources.keys().filter(|other| other.starts_with(module)).cloned();
        let named = named_paths(module, source).into_iter().map(defining_module);
        (module.clone(), named.chain(children).filter(|other| other != module).collect())
    };
    sources.iter().map(imports_of).collect()
}

#[test]
fn no_feature_imports_another() {
    let mut crossings = Vec::new();
    for (module, imported) in imports("bot/features").iter().filter(|(path, _)| !path.is_empty()) {
        let foreign = imported.iter().filter(|other| other.first() != module.first());
        crossings.extend(foreign.map(|other| [module.join("::"), other.join("::")]));
    }
    assert_eq!(crossings, [[""; 2]; 0]);
}

#[test]
fn the_files_of_features_and_services_import_each_other_in_no_cycle() {
    let mut in_cycles = Vec::new();
    for folder in ["bot/features", "bot/services", "tabletop/src"] {
        let imports = imports(folder);
        for (module, direct) in &imports {
            let (mut reached, mut waiting) = (BTreeSet::new(), Vec::from_iter(direct));
            while let Some(next) = waiting.pop() {
                if reached.insert(next) {
                    waiting.extend(&imports[next]);
                }
            }
            if reached.contains(module) {
                in_cycles.push(format!("{folder}/{}", module.join("/")));
            }
        }
    }
    assert_eq!(in_cycles, [""; 0]);
}
