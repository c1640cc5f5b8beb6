package org.inlay.types.ui;

import java.util.Comparator;
import java.util.Optional;
import java.util.function.Function;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EClassifier;
import org.eclipse.emf.ecore.ENamedElement;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.jface.layout.TreeColumnLayout;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.viewers.ColumnLabelProvider;
import org.eclipse.jface.viewers.ColumnWeightData;
import org.eclipse.jface.viewers.ISelectionProvider;
import org.eclipse.jface.viewers.ITreeContentProvider;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.jface.viewers.TreeViewerColumn;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Tree;
import org.inlay.core.ResourceTypes;
import org.inlay.refactoring.types.TypeElement;
import org.inlay.types.FieldType;
import org.inlay.types.TypeFile;
import org.inlay.types.TypePurpose;

/**
 * Lists the classes and choices of a metamodel, with their fields and options. Its rows are names, which outlast an
 * edit.
 */
final class TypeTree implements ITreeContentProvider {
    private final TreeViewer viewer;
    private TypeFile file;

    TypeTree(Composite parent, Runnable selected) {
        Composite holder = new Composite(parent, SWT.NONE);
        TreeColumnLayout columns = new TreeColumnLayout();
        holder.setLayout(columns);
        viewer = new TreeViewer(holder, SWT.BORDER | SWT.SINGLE | SWT.FULL_SELECTION);
        viewer.getTree().setHeaderVisible(true);
        viewer.setContentProvider(this);
        addColumn(columns, "Name", 2, TypeFile::spellingOf);
        addColumn(columns, "Holds", 3, this::summary);
        viewer.setInput(this);
        viewer.addSelectionChangedListener(event -> selected.run());
    }

    /** Says what a class or an enumeration is for. */
    static String purposeOf(ResourceTypes types, EClassifier classifier) {
        return classifier instanceof EClass eClass
                ? TypePurpose.of(types, eClass).map(TypePurpose::label).orElse("Group of fields")
                : "Choice";
    }

    ISelectionProvider selectionProvider() {
        return viewer;
    }

    Tree control() {
        return viewer.getTree();
    }

    /** Shows another version. If the selected element has gone, the one that has its place is selected. */
    void show(TypeFile next) {
        Optional<ENamedElement> earlier = selected();
        file = next;
        Optional<ENamedElement> wanted = earlier.flatMap(
                        old -> next.find(next.nameOf(old)).or(() -> inPlaceOf(old)))
                .or(() -> next.model().getEClassifiers().stream()
                        .min(Comparator.comparing(each -> !(each instanceof EClass eClass
                                && next.types().of(eClass).isPresent()))));
        viewer.refresh();
        viewer.expandAll();
        wanted.ifPresent(this::select);
    }

    Optional<ENamedElement> selected() {
        return Optional.ofNullable((TypeElement) viewer.getStructuredSelection().getFirstElement())
                .flatMap(name -> file.find(name));
    }

    void select(ENamedElement element) {
        viewer.setSelection(new StructuredSelection(file.nameOf(element)), true);
    }

    @Override
    public Object[] getElements(Object input) {
        return file == null ? new Object[0] : namesOf(file.model());
    }

    @Override
    public Object[] getChildren(Object row) {
        return file.find((TypeElement) row).map(this::namesOf).orElse(new Object[0]);
    }

    @Override
    public Object getParent(Object row) {
        return row instanceof TypeElement name && name.member().isPresent()
                ? new TypeElement(name.model(), name.classifier(), Optional.empty())
                : null;
    }

    @Override
    public boolean hasChildren(Object row) {
        return getChildren(row).length > 0;
    }

    private Object[] namesOf(ENamedElement parent) {
        return TypeFile.membersOf(parent).stream().map(file::nameOf).toArray();
    }

    private Optional<ENamedElement> inPlaceOf(ENamedElement gone) {
        Optional<ENamedElement> parent = gone.eContainer() instanceof EClassifier owner
                ? file.find(file.nameOf(owner))
                : Optional.of(file.model());
        int place = TypeFile.membersOf(gone.eContainer()).indexOf(gone);
        return parent.map(TypeFile::membersOf)
                .filter(members -> !members.isEmpty())
                .map(members -> members.get(Math.min(place, members.size() - 1)))
                .or(() -> parent.filter(EClassifier.class::isInstance));
    }

    private String summary(ENamedElement element) {
        if (element instanceof EStructuralFeature field) {
            return FieldType.of(file, field).label()
                    + (field.isMany() ? ", list" : "")
                    + (field.isRequired() ? ", required" : "");
        }
        return element instanceof EClassifier classifier ? purposeOf(file.types(), classifier) : "";
    }

    private void addColumn(TreeColumnLayout layout, String title, int weight, Function<ENamedElement, String> text) {
        TreeViewerColumn column = new TreeViewerColumn(viewer, SWT.NONE);
        column.getColumn().setText(title);
        layout.setColumnData(column.getColumn(), new ColumnWeightData(weight));
        column.setLabelProvider(new ColumnLabelProvider() {
            @Override
            public String getText(Object row) {
                return file.find((TypeElement) row).map(text).orElse("");
            }

            @Override
            public Font getFont(Object row) {
                return ((TypeElement) row).member().isEmpty()
                        ? JFaceResources.getFontRegistry().getBold(JFaceResources.DEFAULT_FONT)
                        : null;
            }
        });
    }
}
