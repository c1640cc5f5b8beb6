package org.inlay.levels.export;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.inlay.core.Document;
import org.inlay.core.Project;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.graphics.LfsPointer;
import org.inlay.levels.model.LevelsPackage;
import org.inlay.sprites.model.SpritesPackage;

/** Says which fields of a document a game gets, and reads the files that those fields name. */
public final class ExportedFields {
    private ExportedFields() {}

    /** Returns a class's fields, without those by which Inlay tracks imports and derived images. */
    public static List<EStructuralFeature> of(EClass eClass) {
        return eClass.getEAllStructuralFeatures().stream()
                .filter(field -> ModelAnnotations.isAuthored(field) && !isBookkeeping(field))
                .toList();
    }

    /** Returns the fields for {@code export levels}, which gives a wave's differences as those of each member. */
    static List<EStructuralFeature> inLevels(EClass eClass) {
        return of(eClass).stream()
                .filter(field -> eClass != LevelsPackage.Literals.WAVE
                        || field == LevelsPackage.Literals.VARIATION__TEMPLATE
                        || field.getEContainingClass() == eClass)
                .toList();
    }

    /** Whether a field is optional, has no default and is left out, which is not the same as 0 or false. */
    public static boolean isAbsent(EObject object, EStructuralFeature field) {
        return field.isUnsettable()
                && !object.eIsSet(field)
                && field.getDefaultValueLiteral() == null
                && !ModelAnnotations.isInherited(object.eClass());
    }

    /** Returns the path within the project of the file that a field's value names, if it names one. */
    public static Optional<String> fileOf(EObject holder, EStructuralFeature field, Object value) {
        return value instanceof String name
                        && !name.isEmpty()
                        && ModelAnnotations.role(field).equals(Optional.of(ModelAnnotations.Role.FILE))
                        && holder.eResource() instanceof Document document
                ? Optional.of(document.sibling(name))
                : Optional.empty();
    }

    /**
     * Reads a file that a document names. A project may come from anyone, so the file must be one of the project's own.
     *
     * @throws Refusal if the file is missing, hidden or outside the project
     */
    public static byte[] read(Project project, String path) {
        Path root = project.folder().root();
        if (path.contains("\\")
                || path.contains(":")
                || Stream.of(path.split("/", -1)).anyMatch(step -> step.isEmpty() || step.startsWith("."))) {
            throw outside(path);
        }
        byte[] content = project.folder()
                .read(path)
                .orElseThrow(() -> Refusal.badInput("the file " + Wording.quote(path) + " is missing"));
        try {
            if (Files.exists(root.resolve(path))
                    && !root.resolve(path).toRealPath().startsWith(root.toRealPath())) {
                throw outside(path);
            }
            return LfsPointer.requireNotPointer(content);
        } catch (IOException e) {
            throw Refusal.cannotRead(path, e);
        }
    }

    private static Refusal outside(String path) {
        return Refusal.badInput("the file " + Wording.quote(path)
                + " is hidden or lies outside the project; copy it in, and name it relative to the document");
    }

    private static boolean isBookkeeping(EStructuralFeature field) {
        if (!String.valueOf(field.getEContainingClass().getEPackage().getNsURI())
                .startsWith("urn:inlay:")) {
            return false;
        }
        return field.getEType() == SpritesPackage.Literals.ORIGIN
                || ModelAnnotations.role(field).equals(Optional.of(ModelAnnotations.Role.RECORD))
                        && (!ModelAnnotations.isDuplicated(field)
                                || field.getName().contains("Hash"));
    }
}
