package org.inlay.sprites.ui.map;

import java.util.List;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.inlay.core.Document;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.sprites.Contexts;
import org.inlay.sprites.CornerTerrains;
import org.inlay.sprites.SpriteEngine;
import org.inlay.sprites.TerrainExplanation;
import org.inlay.sprites.Tiles;
import org.inlay.sprites.model.Context;
import org.inlay.sprites.resolved.Surroundings;
import org.inlay.ui.Editors;
import org.inlay.ui.OpenProject;
import org.inlay.ui.editor.DocumentEditor;

/** Explains which context a cell shows and why, as {@code inlay explain} does. Opening a line reveals its context. */
public final class ContextExplanationTable {
    private final OpenProject open;
    private final String emptyMessage;
    private final Table lines;

    /** @param emptyMessage the text to show while there is nothing to explain */
    public ContextExplanationTable(Composite parent, OpenProject open, String emptyMessage) {
        this.open = open;
        this.emptyMessage = emptyMessage;
        lines = new Table(parent, SWT.SINGLE | SWT.FULL_SELECTION);
        lines.addListener(SWT.DefaultSelection, event -> {
            if (event.item.getData() instanceof EObject context && context.eResource() instanceof Document document) {
                Editors.open(open, document.ref())
                        .filter(DocumentEditor.class::isInstance)
                        .ifPresent(editor -> ((DocumentEditor<?>) editor).reveal(context));
            }
        });
    }

    public Control control() {
        return lines;
    }

    /** Lists the context that is drawn, and then the contexts that were rejected before it. */
    public void show(Optional<Surroundings> cell) {
        lines.removeAll();
        cell.ifPresentOrElse(
                shown -> {
                    Project project = open.project();
                    List<TerrainExplanation.Line> steps = shown.explain(SpriteEngine.of(project));
                    if (CornerTerrains.isCorner(shown.tile())) {
                        steps.forEach(step -> add(step.text(), step.subject()));
                        return;
                    }
                    List<Context> contexts = Tiles.drawnAs(shown.tile()).getContexts();
                    Contexts.Choice choice =
                            Contexts.choose(SpriteEngine.of(project), shown.tile(), shown.neighbourhood());
                    add(
                                    Ref.to(shown.tile()).name()
                                            + choice.winner()
                                                    .map(winner ->
                                                            ": context " + contexts.indexOf(winner) + " is drawn")
                                                    .orElse(": no context matches"),
                                    choice.winner().orElse(null))
                            .setFont(JFaceResources.getFontRegistry().getBold(JFaceResources.DEFAULT_FONT));
                    steps.forEach(step -> add(step.text(), step.subject()));
                    choice.rejected()
                            .forEach(rejection -> add(
                                    contexts.indexOf(rejection.context()) + ": "
                                            + Contexts.describeRejection(rejection, shown.neighbourhood()),
                                    rejection.context()));
                },
                () -> add(emptyMessage, null));
    }

    private TableItem add(String text, EObject context) {
        TableItem item = new TableItem(lines, SWT.NONE);
        item.setText(text);
        item.setData(context);
        return item;
    }
}
