package org.inlay.assets.ui.catalogue;

import java.util.List;
import java.util.function.Function;
import org.eclipse.swt.widgets.Composite;
import org.inlay.assets.AssetEdits;
import org.inlay.assets.Vocabulary;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.problems.Wording;
import org.inlay.ui.OpenProject;

/** Gives several assets a type, tags or credits at once. */
final class TagDialog extends OperationDialog {
    private final List<Ref> assets;
    private AssetMetadataFields fields;

    TagDialog(OpenProject project, List<Ref> assets) {
        super(project, "Tag " + Wording.count(assets.size(), "Asset"), "What you leave empty stays as it is in each.");
        this.assets = assets;
    }

    @Override
    void createFields(Composite area) {
        fields = new AssetMetadataFields(
                area,
                Vocabulary.of(project.project()),
                false,
                () -> setErrorMessage(fields.validationError().orElse(null)));
    }

    @Override
    Function<Project, ChangeSet> operation() {
        AssetEdits.AssetMetadata labels = fields.metadata();
        return saved -> AssetEdits.setMetadata(saved, assets, labels);
    }
}
