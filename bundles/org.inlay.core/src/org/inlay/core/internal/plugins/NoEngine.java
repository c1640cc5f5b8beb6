package org.inlay.core.internal.plugins;

import org.inlay.core.engine.EngineTarget;

/** The target of a project whose game takes exports. It has none of the roles. */
public final class NoEngine implements EngineTarget {
    @Override
    public boolean usesIds() {
        return false;
    }
}
