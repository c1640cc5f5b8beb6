package org.inlay.assets.ui.catalogue;

import java.nio.file.Path;
import java.util.List;
import org.eclipse.jface.wizard.Wizard;
import org.inlay.assets.AssetEdits;
import org.inlay.assets.SpritesheetImage;
import org.inlay.core.Ref;
import org.inlay.core.problems.Refusal;
import org.inlay.ui.OpenProject;
import org.inlay.ui.Operations;
import org.inlay.ui.RefusalDialogs;
import org.inlay.ui.wizards.NewWizards;

/** Makes an existing asset a spritesheet of an image file, in one step that can be undone. */
public final class SpritesheetWizard extends Wizard {
    private final OpenProject open;
    private final Ref asset;
    private final SpritesheetImage image;
    private final SpriteGridPage page = new SpriteGridPage();

    private SpritesheetWizard(OpenProject open, Ref asset, SpritesheetImage image) {
        this.open = open;
        this.asset = asset;
        this.image = image;
        setWindowTitle("Spritesheet from Image");
        page.setImages(List.of(image));
        addPage(page);
    }

    /** @throws Refusal if the file is not an image */
    public static void open(OpenProject open, Ref asset, Path file) {
        NewWizards.open(new SpritesheetWizard(open, asset, SpritesheetImage.read(open.project(), file)));
    }

    @Override
    public boolean performFinish() {
        try {
            return Operations.run(open, saved -> AssetEdits.makeSpritesheet(saved, asset, image, page.cellOf(image)))
                    .isPresent();
        } catch (Refusal refusal) {
            page.setErrorMessage(RefusalDialogs.asSentence(refusal.getMessage()));
            return false;
        }
    }
}
