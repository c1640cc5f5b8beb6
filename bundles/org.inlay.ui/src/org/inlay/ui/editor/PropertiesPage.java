package org.inlay.ui.editor;

import java.util.Optional;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EDataType;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.action.IStatusLineManager;
import org.eclipse.jface.action.IToolBarManager;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.action.ToolBarManager;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IActionBars;
import org.eclipse.ui.views.properties.IPropertyDescriptor;
import org.eclipse.ui.views.properties.IPropertySource;
import org.eclipse.ui.views.properties.PropertyDescriptor;
import org.eclipse.ui.views.properties.PropertySheetPage;
import org.eclipse.ui.views.properties.TextPropertyDescriptor;
import org.inlay.core.LocalReferences;
import org.inlay.core.internal.model.ModelAnnotations;
import org.inlay.core.internal.model.Scalars;
import org.inlay.ui.RefusalDialogs;
import org.inlay.ui.canvas.BaseEditPart;
import org.inlay.ui.internal.session.SharedSession;

/** The Properties view of a document, derived from its metamodel. Ids, keys and references are shown, not edited. */
final class PropertiesPage extends PropertySheetPage {
    private final SharedSession session;
    private final CommonActions actions;

    PropertiesPage(SharedSession session, CommonActions actions) {
        this.session = session;
        this.actions = actions;
        setPropertySourceProvider(selected -> {
            Object model = selected instanceof BaseEditPart<?> part ? part.propertySubject() : selected;
            return model instanceof EObject object ? new ObjectPropertySource(object) : null;
        });
    }

    @Override
    public void createControl(Composite parent) {
        super.createControl(parent);
        session.openProject().onChange(getControl(), changed -> refresh());
    }

    @Override
    public void setActionBars(IActionBars bars) {
        actions.addTo(bars);
    }

    @Override
    public void makeContributions(IMenuManager menu, IToolBarManager toolBar, IStatusLineManager statusLine) {
        // Categories and advanced properties do not exist here, so their buttons are left out.
        super.makeContributions(new MenuManager(), new ToolBarManager(), statusLine);
    }

    private final class ObjectPropertySource implements IPropertySource {
        private final EObject object;

        ObjectPropertySource(EObject object) {
            this.object = object;
        }

        @Override
        public Object getEditableValue() {
            return this;
        }

        @Override
        public IPropertyDescriptor[] getPropertyDescriptors() {
            return object.eClass().getEAllStructuralFeatures().stream()
                    .filter(feature -> ModelAnnotations.isStored(feature)
                            && !(feature instanceof EReference reference && reference.isContainment()))
                    .filter(feature -> isEditable(feature)
                            || !ModelLabels.value(object, feature).isEmpty())
                    .filter(feature -> ModelAnnotations.role(feature)
                            .filter(ModelAnnotations.Role.NEXT_NUMBER::equals)
                            .isEmpty())
                    .map(this::describe)
                    .toArray(IPropertyDescriptor[]::new);
        }

        @Override
        public Object getPropertyValue(Object feature) {
            return ModelLabels.value(object, (EStructuralFeature) feature);
        }

        @Override
        public boolean isPropertySet(Object feature) {
            return isEditable((EStructuralFeature) feature) && object.eIsSet((EStructuralFeature) feature);
        }

        @Override
        public void resetPropertyValue(Object feature) {
            setPropertyValue(feature, "");
        }

        @Override
        public void setPropertyValue(Object id, Object text) {
            EAttribute attribute = (EAttribute) id;
            if (object.eResource() == session.document()
                    && !text.equals(getPropertyValue(id))
                    && whyNotName(attribute, text).isEmpty()) {
                session.edit("Set " + ModelLabels.of(attribute), () -> {
                    if (text.equals("")) {
                        object.eUnset(attribute);
                    } else {
                        object.eSet(attribute, Scalars.parse(attribute.getEAttributeType(), (String) text));
                    }
                });
            }
        }

        private Optional<String> whyNotName(EStructuralFeature feature, Object text) {
            return LocalReferences.nameAttribute(object)
                    .filter(feature::equals)
                    .flatMap(
                            name -> LocalReferences.whyNotName(session.project().types(), object, (String) text));
        }

        private boolean isEditable(EStructuralFeature feature) {
            boolean isKey = object.eContainmentFeature() != null
                    && ModelAnnotations.keyOf(object.eContainmentFeature()).equals(Optional.of(feature));
            return feature instanceof EAttribute
                    && !feature.isMany()
                    && !isKey
                    && ModelAnnotations.role(feature)
                            .map(ModelAnnotations.Role::isFreeText)
                            .orElse(true);
        }

        private IPropertyDescriptor describe(EStructuralFeature feature) {
            PropertyDescriptor descriptor = isEditable(feature)
                    ? new TextPropertyDescriptor(feature, ModelLabels.of(feature))
                    : new PropertyDescriptor(feature, ModelLabels.of(feature));
            descriptor.setValidator(text -> {
                try {
                    if (!text.equals("")) {
                        Scalars.parse((EDataType) feature.getEType(), (String) text);
                    }
                    return whyNotName(feature, text)
                            .map(RefusalDialogs::asSentence)
                            .orElse(null);
                } catch (IllegalArgumentException e) {
                    return RefusalDialogs.asSentence(e.getMessage());
                }
            });
            return descriptor;
        }
    }
}
