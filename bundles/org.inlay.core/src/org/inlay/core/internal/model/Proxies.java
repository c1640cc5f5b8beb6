package org.inlay.core.internal.model;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.InternalEObject;
import org.eclipse.emf.ecore.resource.ResourceSet;
import org.eclipse.emf.ecore.resource.impl.ResourceSetImpl;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.Ref;

/**
 * Creates the EMF proxies of unresolved references. An unloaded object leaves a proxy at {@code inlay:/type/name}. A
 * reference that was read from text or given by name is at {@code inlay:/type#name}: a project has very many of those,
 * and EMF pools every part of a URI except the fragment.
 */
public final class Proxies {
    private static final Map<String, URI> TYPES = new ConcurrentHashMap<>();

    /** A name that leads to no object of its own document is kept as the fragment of this URI. */
    private static final URI LOCAL = URI.createURI("inlay-local:/");

    private Proxies() {}

    /**
     * Returns an empty resource set that resolves proxies by name through a function. A proxy by id stays unresolved.
     */
    public static ResourceSet resolvingBy(Function<Ref, Optional<EObject>> resolver) {
        return new ResourceSetImpl() {
            @Override
            public EObject getEObject(URI uri, boolean loadOnDemand) {
                if (LOCAL.scheme().equals(uri.scheme())) {
                    return null;
                }
                Ref ref = refOf(uri);
                return ref.id().isPresent() ? null : resolver.apply(ref).orElse(null);
            }
        };
    }

    public static URI uriOf(Ref ref) {
        return uri(ref.type(), URI.encodeSegment(ref.name(), false));
    }

    public static EObject asWritten(EClass eClass, Ref ref) {
        InternalEObject proxy = (InternalEObject) EcoreUtil.create(eClass);
        proxy.eSetProxyURI(TYPES.computeIfAbsent(ref.type(), Proxies::uri).appendFragment(ref.name()));
        return proxy;
    }

    /** Returns a proxy for a name within a document. EMF cannot resolve it; {@link LocalNames} does. */
    public static EObject local(EClass eClass, String name) {
        InternalEObject proxy = (InternalEObject) EcoreUtil.create(eClass);
        proxy.eSetProxyURI(LOCAL.appendFragment(name));
        return proxy;
    }

    public static boolean isLocal(EObject object) {
        return object.eIsProxy()
                && LOCAL.scheme().equals(((InternalEObject) object).eProxyURI().scheme());
    }

    static boolean isAsWritten(EObject object) {
        return object.eIsProxy() && ((InternalEObject) object).eProxyURI().hasFragment();
    }

    public static Ref refOf(EObject proxy) {
        return refOf(((InternalEObject) proxy).eProxyURI());
    }

    public static Ref refOf(URI uri) {
        return new Ref(uri.segment(0), uri.hasFragment() ? uri.fragment() : URI.decode(uri.segment(1)));
    }

    private static URI uri(String... segments) {
        return URI.createHierarchicalURI("inlay", null, null, segments, null, null);
    }
}
