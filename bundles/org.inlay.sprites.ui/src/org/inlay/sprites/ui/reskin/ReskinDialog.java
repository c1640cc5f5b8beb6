package org.inlay.sprites.ui.reskin;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jface.dialogs.TitleAreaDialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.Usage;
import org.inlay.core.Usages;
import org.inlay.core.Workers;
import org.inlay.core.problems.Refusal;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.edits.Reskin;
import org.inlay.sprites.ui.imports.ImportRunner;
import org.inlay.ui.BackgroundWork;
import org.inlay.ui.Editors;
import org.inlay.ui.OpenProject;
import org.inlay.ui.Operations;
import org.inlay.ui.RefusalDialogs;

/** Asks which animations and tiles to copy, and onto which of the sheets that fit. */
public final class ReskinDialog extends TitleAreaDialog {
    /**
     * What the dialog offers.
     *
     * @param users the animations and tiles that use the sheet, the chosen ones first
     */
    private record Candidates(Ref from, List<Ref> users, List<Ref> fittingSheets) {

        static Candidates find(Project project, List<Ref> chosen) {
            Ref from = Reskin.sheetOf(project, chosen).orElseThrow(() -> Refusal.of(chosen.get(0) + " has no frames"));
            List<Ref> fitting = Workers.inTurn(
                            "Looking at sheets",
                            project.index().entries(project.types().get(SpriteTypes.SHEET)),
                            sheet -> Optional.of(sheet.ref())
                                    .filter(onto -> Reskin.whyNotCopy(project, chosen, from, onto)
                                            .isEmpty()))
                    .stream()
                    .flatMap(Optional::stream)
                    .toList();
            if (fitting.isEmpty()) {
                throw Refusal.of(
                        "no other sheet has the layout of " + from
                                + "; paint over a copy of its image in the Spritesheet folder, and drop that on the Resources view");
            }
            Stream<Ref> others = Usages.all(project, from).stream()
                    .map(Usage::user)
                    .filter(user ->
                            List.of(SpriteTypes.ANIMATION, SpriteTypes.TILE).contains(user.type()))
                    .sorted(Comparator.comparing(Ref::type).reversed().thenComparing(Ref::name));
            return new Candidates(
                    from, Stream.concat(chosen.stream(), others).distinct().toList(), fitting);
        }
    }

    private final OpenProject open;
    private final List<Ref> resources;
    private final Candidates candidates;
    private ResourceCheckList originals;
    private ResourceCheckList sheets;

    private ReskinDialog(OpenProject open, List<Ref> resources, Candidates candidates) {
        super(RefusalDialogs.shell());
        this.open = open;
        this.resources = resources;
        this.candidates = candidates;
        setHelpAvailable(false);
    }

    /** @param chosen at least one resource; the other users of the same sheet are offered too */
    public static void open(OpenProject open, List<Ref> chosen) {
        RefusalDialogs.attempt("Reskin", () -> {
            if (Operations.saveAffected(open, chosen)) {
                Candidates candidates =
                        BackgroundWork.compute("Looking for sheets", monitor -> Candidates.find(open.copy(), chosen));
                new ReskinDialog(open, chosen, candidates).open();
            }
        });
    }

    @Override
    protected boolean isResizable() {
        return true;
    }

    @Override
    protected Control createDialogArea(Composite parent) {
        getShell().setText("Reskin");
        setTitle("Reskin");
        setMessage("Each ticked sheet gets a copy of each ticked resource, with its own art in place of that of "
                + candidates.from().name() + ".");
        Composite area = new Composite((Composite) super.createDialogArea(parent), SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .numColumns(2)
                .equalWidth(true)
                .margins(10, 10)
                .applyTo(area);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(area);
        List<Ref> only = candidates.fittingSheets().size() == 1 ? candidates.fittingSheets() : List.of();
        originals = new ResourceCheckList(area, "&Copy", open.project(), candidates.users(), resources, this::validate);
        sheets = new ResourceCheckList(area, "&Onto", open.project(), candidates.fittingSheets(), only, this::validate);
        sheets.setFocus();
        return area.getParent();
    }

    @Override
    protected void createButtonsForButtonBar(Composite parent) {
        createButton(parent, OK, "Reskin", true);
        createButton(parent, CANCEL, "Cancel", false);
        validate();
    }

    @Override
    protected void okPressed() {
        List<Ref> chosen = originals.checked();
        List<Ref> onto = sheets.checked();
        try {
            ImportRunner.run(open, "Reskin", (draft, force) -> Reskin.copy(draft, chosen, candidates.from(), onto))
                    .ifPresent(copies -> {
                        open.runLater(() -> Editors.open(open, copies.get(0)));
                        super.okPressed();
                    });
        } catch (Refusal refusal) {
            setErrorMessage(RefusalDialogs.asSentence(refusal.getMessage()));
        }
    }

    private void validate() {
        setErrorMessage(null);
        getButton(OK).setEnabled(originals.hasChecked() && sheets.hasChecked());
    }
}
