package org.inlay.core.internal.model;

import java.util.Optional;
import java.util.function.Function;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.InternalEObject;
import org.eclipse.emf.ecore.resource.ResourceSet;
import org.eclipse.emf.ecore.resource.impl.ResourceSetImpl;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.Ref;

/** Unresolved references: EMF proxies at {@code inlay:/type/name}. */
public final class Proxies {
    /** Tells a proxy that somebody spelt from one that an unloaded document left behind. */
    private static final String AS_WRITTEN = "as-written";

    private Proxies() {}

    /** A resource set that holds nothing, and leaves each proxy by name to a function. One by id stays a proxy. */
    public static ResourceSet resolvingBy(Function<Ref, Optional<EObject>> resolver) {
        return new ResourceSetImpl() {
            @Override
            public EObject getEObject(URI uri, boolean loadOnDemand) {
                Ref ref = refOf(uri);
                return ref.id().isPresent() ? null : resolver.apply(ref).orElse(null);
            }
        };
    }

    public static URI uriOf(Ref ref) {
        return uri(ref, null);
    }

    public static EObject asWritten(EClass eClass, Ref ref) {
        InternalEObject proxy = (InternalEObject) EcoreUtil.create(eClass);
        proxy.eSetProxyURI(uri(ref, AS_WRITTEN));
        return proxy;
    }

    static boolean isAsWritten(EObject object) {
        return object.eIsProxy()
                && AS_WRITTEN.equals(((InternalEObject) object).eProxyURI().query());
    }

    public static Ref refOf(EObject proxy) {
        return refOf(((InternalEObject) proxy).eProxyURI());
    }

    public static Ref refOf(URI uri) {
        return new Ref(uri.segment(0), URI.decode(uri.segment(1)));
    }

    private static URI uri(Ref ref, String query) {
        return URI.createHierarchicalURI(
                "inlay", null, null, new String[] {ref.type(), URI.encodeSegment(ref.name(), false)}, query, null);
    }
}
