package org.inlay.engines;

import java.util.List;
import java.util.Map;
import org.inlay.core.DerivedId;
import org.inlay.core.Entry;
import org.inlay.core.Index;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.ResourceType;
import org.inlay.core.problems.Refusal;

/** {@code inlay export sovereign-ids}: the engine ids as constants, for Lua scripts and for C#. */
public final class SovereignIdsExporter extends GameExporter {
    @Override
    protected void addFiles(GameFiles files) {
        Project project = files.project();
        if (!project.target().usesIds()) {
            throw Refusal.of("the project's engine uses no ids; \"inlay export json\" writes the names as constants");
        }
        List<ResourceType> types = project.types().all().stream()
                .filter(type -> type.idAttribute().isPresent())
                .toList();
        List<Ref> documents = types.stream()
                .map(ResourceType::documentType)
                .distinct()
                .flatMap(type -> files.documents(type).stream())
                .toList();
        files.add("ids", documents, report -> {
            Constants constants = new Constants();
            types.forEach(type -> addIds(project.index(), type, constants));
            return Map.of("ids.lua", constants.lua(), "InlayIds.cs", constants.cSharp("InlayIds"));
        });
    }

    private static void addIds(Index index, ResourceType type, Constants constants) {
        index.entries(type)
                .forEach(entry ->
                        entry.id().ifPresent(id -> constants.add(type.name(), nameOf(type, entry.preferredRef()), id)));
        for (DerivedId derived : index.derivedIds(type)) {
            Ref owner = index.find(derived.owner()).map(Entry::preferredRef).orElse(derived.owner());
            constants.add(type.name(), nameOf(type, owner) + "/" + derived.label(), derived.id());
        }
    }

    private static String nameOf(ResourceType type, Ref ref) {
        return type.isPart() ? ref.documentName() + "/" + ref.partName() : ref.name();
    }
}
