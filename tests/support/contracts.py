"""For import-linter, whose own contracts see PySide6 as one module."""

from importlinter import Contract, ContractCheck, fields, output


class NoWidgets(Contract):
    """The packages reach QtWidgets neither directly nor through other modules."""

    packages = fields.StringField()

    def check(self, graph, verbose):
        widgets = [
            module
            for module in graph.find_modules_that_directly_import("PySide6")
            for line in graph.get_import_details(importer=module, imported="PySide6")
            if "QtWidgets" in line["line_contents"]
        ]
        sources = graph.find_matching_modules(f"{self.packages}.**")
        assert sources, f"nothing matches {self.packages}"
        reached = {source: {source, *graph.find_upstream_modules(source)} for source in sources}
        chains = [
            (source,) if source == module else graph.find_shortest_chain(source, module)
            for source in sorted(sources)
            for module in reached[source].intersection(widgets)
        ]
        return ContractCheck(kept=not chains, metadata={"chains": chains})

    def render_broken_contract(self, check):
        for chain in check.metadata["chains"]:
            output.print_error(" -> ".join((*chain, "PySide6.QtWidgets")))
