package org.inlay.types;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.inlay.core.Kinds;
import org.inlay.core.Names;
import org.inlay.core.Project;
import org.inlay.core.ResourceType;
import org.inlay.core.ResourceTypes;
import org.inlay.core.Settings;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.files.FileChange;
import org.inlay.core.files.Folder;
import org.inlay.core.internal.project.DeclaredType;
import org.inlay.core.internal.project.ProjectFactory;
import org.inlay.core.internal.settings.SettingsFormat;
import org.inlay.core.internal.types.ProjectTypes;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;

/**
 * A metamodel with one empty class, ready to be added to a project.
 *
 * @param path the file that it gets
 * @param changes create the file and list it in the settings
 */
public record NewType(String path, ChangeSet changes) {
    private static final String TEMPLATE = """
            <?xml version="1.0" encoding="UTF-8"?>
            <ecore:EPackage xmi:version="2.0" xmlns:xmi="http://www.omg.org/XMI" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
                xmlns:ecore="http://www.eclipse.org/emf/2002/Ecore" name="%1$s" nsURI="urn:game:%2$s" nsPrefix="game">
              <eClassifiers xsi:type="ecore:EClass" name="%3$s"%4$s/>
            </ecore:EPackage>
            """;

    /**
     * @param words its name as a designer types it, such as "Magic item"
     * @throws Refusal if the name is taken or will not do
     */
    public static NewType of(Project project, String words, TypePurpose purpose) {
        String name = TypeNames.forClass(words);
        if (!name.matches("\\w+")) {
            throw Refusal.of("files are named after a type, so use only ASCII letters, digits, spaces and _");
        }
        String wanted = ProjectTypes.typeNameOf(name);
        Refusal.throwIfPresent(Names.objection(wanted).or(() -> whyTaken(project, name, wanted, purpose)));
        String stem = Names.unique(
                wanted,
                each -> TypeFile.allIn(project).stream().anyMatch(pathOf(each)::equalsIgnoreCase)
                        || project.types().metamodels().stream()
                                .anyMatch(model -> ("urn:game:" + each).equals(model.getNsURI())));
        String path = pathOf(stem);
        String base = purpose == TypePurpose.DOCUMENT ? "" : " eSuperTypes=\"" + purpose.base() + "\"";
        byte[] model =
                TEMPLATE.formatted(TypeNames.forField(name), stem, name, base).getBytes(StandardCharsets.UTF_8);
        Folder folder = project.folder();
        SettingsFormat.read(folder);
        byte[] settings = SettingsFormat.edited(folder.read(Settings.FILE).orElseThrow(), file -> {
            DeclaredType entry = ProjectFactory.eINSTANCE.createDeclaredType();
            entry.setModel(path);
            (purpose == TypePurpose.DOCUMENT ? file.getTypes() : file.getKinds()).add(entry);
        });
        ChangeSet changes = new ChangeSet(
                "Create the type " + name,
                List.of(
                        new FileChange(path, Optional.empty(), Optional.of(model)),
                        FileChange.write(folder, Settings.FILE, settings)));
        TypeFile loaded = new TypeFile(folder.after(changes), path, model);
        if (TypePurpose.of(loaded.types(), (EClass) loaded.model().getEClassifier(name))
                .isEmpty()) {
            throw Refusal.of("files that end in ." + wanted + " are something else already; choose another name");
        }
        return new NewType(path, changes);
    }

    /** A project's type would take the place of an installed one with its name or extension, and hide its documents. */
    private static Optional<String> whyTaken(Project project, String name, String typeName, TypePurpose purpose) {
        ResourceTypes types = project.types();
        Optional<EClass> base = purpose.baseIn(types);
        if (base.isEmpty()) {
            return types.all().stream()
                    .filter(type -> type.name().equals(typeName)
                            || !type.isPart()
                                    && Names.extension(type.pathFor("any")).equals(typeName))
                    .findFirst()
                    .map(type -> "the type " + type.label() + " has that name; choose another");
        }
        // The kind of a map object is written among the object's own keys.
        Stream<String> keys = types.all().stream()
                .map(ResourceType::eClass)
                .filter(holder -> holder.getEAllContainments().stream()
                        .anyMatch(held -> !held.isMany() && held.getEType() == base.get()))
                .flatMap(holder -> holder.getEAllStructuralFeatures().stream().map(EStructuralFeature::getName));
        return Stream.concat(types.kindsOf(base.get()).stream().map(Kinds::name), keys)
                .filter(name::equalsIgnoreCase)
                .findFirst()
                .map(taken -> "the name " + Wording.quote(taken) + " is taken; choose another");
    }

    private static String pathOf(String stem) {
        return "Types/" + stem + "." + TypeFile.EXTENSION;
    }
}
