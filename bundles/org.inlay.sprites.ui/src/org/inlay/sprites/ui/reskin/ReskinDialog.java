package org.inlay.sprites.ui.reskin;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.jface.dialogs.TitleAreaDialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.resource.LocalResourceManager;
import org.eclipse.jface.resource.ResourceManager;
import org.eclipse.jface.viewers.ArrayContentProvider;
import org.eclipse.jface.viewers.CheckboxTableViewer;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.inlay.core.Entry;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.Usage;
import org.inlay.core.Usages;
import org.inlay.core.problems.Refusal;
import org.inlay.graphics.Surface;
import org.inlay.sprites.Reskin;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.ui.imports.Imports;
import org.inlay.ui.Editors;
import org.inlay.ui.OpenProject;
import org.inlay.ui.Operations;
import org.inlay.ui.Refusals;
import org.inlay.ui.Work;
import org.inlay.ui.widgets.Pictures;
import org.inlay.ui.widgets.Thumbnails;

/** Asks which animations and tiles to copy, and onto which of the sheets that fit. */
public final class ReskinDialog extends TitleAreaDialog {
    private static final int THUMBNAIL = 40;

    private final OpenProject open;
    private final List<Ref> resources;
    private final Ref from;
    private final List<Ref> fitting;
    private CheckboxTableViewer originals;
    private CheckboxTableViewer sheets;

    private ReskinDialog(OpenProject open, List<Ref> resources, Ref from, List<Ref> fitting) {
        super(Refusals.shell());
        this.open = open;
        this.resources = resources;
        this.from = from;
        this.fitting = fitting;
        setHelpAvailable(false);
    }

    /** @param chosen at least one; the other users of their sheet are offered too */
    public static void open(OpenProject open, List<Ref> chosen) {
        Refusals.attempt("Reskin", () -> {
            if (Operations.saveAffected(open, chosen)) {
                Project saved = open.snapshot();
                Ref from =
                        Reskin.sheetOf(saved, chosen).orElseThrow(() -> Refusal.of(chosen.get(0) + " has no frames"));
                List<Ref> fitting = Work.compute(
                        "Looking for sheets",
                        monitor -> saved.index().entries(saved.types().get(SpriteTypes.SHEET)).stream()
                                .map(Entry::ref)
                                .filter(sheet -> Reskin.whyNot(saved, chosen, from, sheet)
                                        .isEmpty())
                                .toList());
                if (fitting.isEmpty()) {
                    throw Refusal.of(
                            "no other sheet has the layout of " + from
                                    + "; paint over a copy of its image in the Spritesheet folder, and drop that on the Resources view");
                }
                new ReskinDialog(open, chosen, from, fitting).open();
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
                + from.name() + ".");
        Composite area = new Composite((Composite) super.createDialogArea(parent), SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .numColumns(2)
                .equalWidth(true)
                .margins(10, 10)
                .applyTo(area);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(area);
        Stream.of("Copy", "Onto")
                .forEach(text -> WidgetFactory.label(SWT.NONE).text(text).create(area));
        Stream<Ref> others = open.ask("Finding usages", project -> Usages.all(project, from)).stream()
                .map(Usage::user)
                .filter(user -> List.of(SpriteTypes.ANIMATION, SpriteTypes.TILE).contains(user.type()))
                .sorted(Comparator.comparing(Ref::type).reversed().thenComparing(Ref::name));
        originals =
                table(area, Stream.concat(resources.stream(), others).distinct().toList());
        originals.setCheckedElements(resources.toArray());
        sheets = table(area, fitting);
        sheets.setAllChecked(fitting.size() == 1);
        sheets.getControl().setFocus();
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
        List<Ref> chosen = checked(originals);
        List<Ref> onto = checked(sheets);
        try {
            Imports.run(open, "Reskin", (draft, force) -> Reskin.copy(draft, chosen, from, onto))
                    .ifPresent(copies -> {
                        open.later(() -> Editors.open(open, copies.get(0)));
                        super.okPressed();
                    });
        } catch (Refusal refusal) {
            setErrorMessage(Refusals.sentence(refusal.getMessage()));
        }
    }

    private CheckboxTableViewer table(Composite parent, List<Ref> refs) {
        CheckboxTableViewer table = CheckboxTableViewer.newCheckList(parent, SWT.BORDER);
        GridDataFactory.fillDefaults().grab(true, true).hint(260, 300).applyTo(table.getControl());
        ResourceManager images = new LocalResourceManager(JFaceResources.getResources(), table.getControl());
        table.setContentProvider(ArrayContentProvider.getInstance());
        table.setLabelProvider(LabelProvider.createTextImageProvider(
                Object::toString,
                ref -> Thumbnails.compact(open.project(), (Ref) ref, 0)
                        .map(picture -> {
                            Rectangle place = Pictures.fit(picture, new Rectangle(0, 0, THUMBNAIL, THUMBNAIL));
                            ImageData data = Pictures.data(new Surface(THUMBNAIL, THUMBNAIL)
                                    .draw(picture.scaled(place.width, place.height), place.x, place.y)
                                    .pixels());
                            return images.create(
                                    ImageDescriptor.createFromImageDataProvider(zoom -> zoom == 100 ? data : null));
                        })
                        .orElse(null)));
        table.setInput(refs);
        table.addCheckStateListener(event -> validate());
        return table;
    }

    private void validate() {
        setErrorMessage(null);
        getButton(OK)
                .setEnabled(!checked(originals).isEmpty() && !checked(sheets).isEmpty());
    }

    private static List<Ref> checked(CheckboxTableViewer table) {
        return Stream.of(table.getCheckedElements()).map(Ref.class::cast).toList();
    }
}
