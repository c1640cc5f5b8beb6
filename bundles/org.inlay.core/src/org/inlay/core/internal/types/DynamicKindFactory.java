package org.inlay.core.internal.types;

import java.util.Comparator;
import java.util.Optional;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EClassifier;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EPackage;
import org.eclipse.emf.ecore.InternalEObject;
import org.eclipse.emf.ecore.impl.EFactoryImpl;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.internal.model.ModelAnnotations;

/**
 * An EMF factory that lets a dynamic metamodel, which has no generated code, extend a generated abstract class. EMF
 * would try to instantiate the abstract class. This factory instantiates its concrete, empty subclass that is annotated
 * {@code standIn}.
 */
public final class DynamicKindFactory extends EFactoryImpl {
    private DynamicKindFactory() {}

    /**
     * Installs this factory, and must be called before any object is created. Also makes each inheritable feature
     * unsettable and optional, since an override sets only some features, and may set one to its default value.
     */
    public static void prepare(EPackage model) {
        model.setEFactoryInstance(new DynamicKindFactory());
        for (EClassifier classifier : model.getEClassifiers()) {
            if (classifier instanceof EClass eClass && ModelAnnotations.isInherited(eClass)) {
                eClass.getEAllStructuralFeatures().stream()
                        .filter(feature -> feature.getContainerClass() == null)
                        .forEach(feature -> {
                            feature.setUnsettable(true);
                            feature.setLowerBound(0);
                        });
            }
        }
    }

    /** Returns the class to instantiate for dynamic subclasses of a generated class, or empty if it allows none. */
    static Optional<EClass> standIn(EClass base) {
        return base.eIsProxy()
                ? Optional.empty()
                : ModelAnnotations.subclasses(base.getEPackage(), base)
                        .filter(found -> ModelAnnotations.isStandIn(found)
                                && found.getESuperTypes().contains(base))
                        .findFirst();
    }

    @Override
    public EObject create(EClass eClass) {
        return eClass.getEAllSuperTypes().stream()
                .flatMap(base -> standIn(base).stream())
                .max(Comparator.comparingInt(
                        standIn -> standIn.getEAllSuperTypes().size()))
                .map(standIn -> {
                    InternalEObject object = (InternalEObject) EcoreUtil.create(standIn);
                    object.eSetClass(eClass);
                    return (EObject) object;
                })
                .orElseGet(() -> super.create(eClass));
    }
}
