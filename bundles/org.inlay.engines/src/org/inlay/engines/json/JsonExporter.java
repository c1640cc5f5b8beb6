package org.inlay.engines.json;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.ResourceType;
import org.inlay.core.exchange.JsonText;
import org.inlay.engines.Constants;
import org.inlay.engines.GameExporter;
import org.inlay.engines.GameFiles;

/** {@code inlay export json}: every document of every type, with schemas, an index and constants. */
public final class JsonExporter extends GameExporter {
    @Override
    protected void addFiles(GameFiles files) {
        Project project = files.project();
        Constants constants = new Constants();
        Map<String, Object> index = new TreeMap<>();
        for (ResourceType type : project.types().all()) {
            if (type.isPart()) {
                project.index()
                        .entries(type)
                        .forEach(part -> part.alias()
                                .ifPresent(name -> constants.add(
                                        type.name(),
                                        part.ref().documentName() + "/" + name,
                                        part.preferredRef().toString())));
                continue;
            }
            List<Ref> documents = files.documents(type.name());
            for (Ref document : documents) {
                files.add(
                        document,
                        report -> DocumentJson.files(project.document(document).orElseThrow(), report));
                constants.add(type.name(), document.name(), document.toString());
            }
            index.put(type.name(), documents.stream().map(Ref::name).toList());
            files.put(type.name() + ".schema.json", JsonSchemaWriter.of(project.types(), type));
        }
        files.put(
                "index.json",
                JsonText.file(JsonText.object("tileSize", project.settings().tileSize(), "documents", index)));
        files.put("constants/documents.gd", constants.gdScript());
        files.put("constants/documents.ts", constants.typeScript());
        files.put("constants/documents.lua", constants.lua());
        files.put("constants/Documents.java", constants.java("constants.Documents"));
        files.put("constants/Documents.cs", constants.cSharp("Documents"));
    }
}
