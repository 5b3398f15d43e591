"""A newcomer finds their way: folders stay small, and a class name in the interface means one thing."""

import ast
from collections import Counter, defaultdict
from graphlib import TopologicalSorter
from pathlib import Path

import grimp

import rulespal_desktop

SOURCE = Path(rulespal_desktop.__file__).parent


def test_no_folder_has_more_than_sixteen_modules():
    modules = Counter(path.parent for path in SOURCE.rglob("*.py") if path.name != "__init__.py")
    assert {folder: count for folder, count in modules.items() if count > 16} == {}


def test_no_class_name_in_the_interface_means_several_things():
    homes = defaultdict(list)
    for path in (SOURCE / "ui").rglob("*.py"):
        for node in ast.parse(path.read_bytes()).body:
            if isinstance(node, ast.ClassDef) and not node.name.startswith("_"):
                homes[node.name].append(path.relative_to(SOURCE).as_posix())
    assert {name: paths for name, paths in homes.items() if len(paths) > 1} == {}


def test_no_modules_import_each_other_even_inside_functions():
    graph = grimp.build_graph("rulespal_desktop", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert set(TopologicalSorter(imports).static_order()) == graph.modules
