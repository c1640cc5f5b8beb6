package org.inlay.core.internal.plugins;

import org.inlay.core.engine.EngineTarget;

/** The engine target of a project whose game uses only exports. It builds nothing and uses no ids. */
public final class NoEngine implements EngineTarget {
    @Override
    public boolean usesIds() {
        return false;
    }
}
