package org.inlay.core.internal.types;

import java.util.Optional;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EClassifier;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EPackage;
import org.eclipse.emf.ecore.InternalEObject;
import org.eclipse.emf.ecore.impl.EFactoryImpl;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.internal.model.Layout;

/**
 * Lets a metamodel without generated code extend an abstract class that has some. EMF would make such an object by
 * instantiating that class, so this instantiates a concrete, empty subclass of it, which is annotated {@code standIn}.
 */
public final class PlainKinds extends EFactoryImpl {
    private PlainKinds() {}

    /**
     * To be called before any object is made. It also makes each feature that can be inherited unsettable and optional, since
     * an override gives only some, and may give a default.
     */
    public static void prepare(EPackage model) {
        model.setEFactoryInstance(new PlainKinds());
        for (EClassifier classifier : model.getEClassifiers()) {
            if (classifier instanceof EClass eClass && Layout.isInherited(eClass)) {
                eClass.getEAllStructuralFeatures().stream()
                        .filter(feature -> feature.getContainerClass() == null)
                        .forEach(feature -> {
                            feature.setUnsettable(true);
                            feature.setLowerBound(0);
                        });
            }
        }
    }

    /** The class to instantiate for the subclasses of a generated class, if it takes any that have no code. */
    static Optional<EClass> standIn(EClass base) {
        return base.eIsProxy()
                ? Optional.empty()
                : Layout.subclasses(base.getEPackage(), base)
                        .filter(found -> Layout.isStandIn(found) && found != base)
                        .findFirst();
    }

    @Override
    public EObject create(EClass eClass) {
        return eClass.getEAllSuperTypes().stream()
                .flatMap(base -> standIn(base).stream())
                .findFirst()
                .map(standIn -> {
                    InternalEObject object = (InternalEObject) EcoreUtil.create(standIn);
                    object.eSetClass(eClass);
                    return (EObject) object;
                })
                .orElseGet(() -> super.create(eClass));
    }
}
