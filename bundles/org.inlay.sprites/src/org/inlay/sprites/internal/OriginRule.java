package org.inlay.sprites.internal;

import java.util.Map;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Findings;
import org.inlay.core.Fix;
import org.inlay.core.Ref;
import org.inlay.core.Rule;
import org.inlay.sprites.imports.Origins;

/** Warns when an imported sheet or map is out of date with its source. */
public final class OriginRule implements Rule {
    @Override
    public void check(EObject root, Findings findings) {
        Ref ref = Ref.to(root);
        Origins.of(root)
                .filter(origin -> Origins.isStale(findings.project(), root))
                .ifPresent(origin -> {
                    findings.warning(
                            origin,
                            "stale-import",
                            Origins.describeStaleness(findings.project(), root)
                                    + "; import it again, or run \"inlay reimport\"");
                    findings.offer(new Fix(
                            "Import " + Origins.describe(findings.project(), origin) + " again",
                            false,
                            draft -> Origins.importAgain(draft, ref, Optional.empty(), Map.of())));
                });
    }
}
