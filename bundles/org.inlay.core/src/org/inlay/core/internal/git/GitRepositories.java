package org.inlay.core.internal.git;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.jgit.errors.ConfigInvalidException;
import org.eclipse.jgit.lib.ConfigConstants;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.lib.StoredConfig;
import org.eclipse.jgit.storage.file.FileRepositoryBuilder;
import org.eclipse.jgit.util.FS;
import org.eclipse.jgit.util.SystemReader;

/**
 * Opens git repositories for reading. Left to itself, JGit runs {@code git} to find the system's settings, and measures
 * the file system's clock with files that it writes into the repository, saving the result in the user's home. Reading
 * commits needs none of that, so JGit is given settings that answer those questions.
 */
public final class GitRepositories {
    private static final FixedSettingsReader SETTINGS = new FixedSettingsReader(SystemReader.getInstance());

    static {
        SystemReader.setInstance(SETTINGS);
    }

    private GitRepositories() {}

    /** @param workTree a folder that has a {@code .git} */
    public static Repository open(Path workTree) throws IOException {
        SETTINGS.readExcludesFile();
        return new FileRepositoryBuilder()
                .setWorkTree(workTree.toFile())
                .setMustExist(true)
                .build();
    }

    private static final class FixedSettingsReader extends SystemReader.Delegate {
        private final StoredConfig settings = new FixedSettings();

        FixedSettingsReader(SystemReader usual) {
            super(usual);
        }

        /**
         * Takes over the only one of the user's own settings that is needed, which names what git ignores everywhere.
         */
        synchronized void readExcludesFile() {
            String core = ConfigConstants.CONFIG_CORE_SECTION;
            String key = ConfigConstants.CONFIG_KEY_EXCLUDESFILE;
            try {
                StoredConfig user = openUserConfig(null, FS.DETECTED);
                user.load();
                settings.setStringList(core, null, key, List.of(user.getStringList(core, null, key)));
            } catch (IOException | ConfigInvalidException unreadable) {
                // Git itself reports that, and the commits can be read all the same.
            }
        }

        @Override
        public StoredConfig getUserConfig() {
            return settings;
        }

        @Override
        public StoredConfig getSystemConfig() {
            return settings;
        }

        @Override
        public StoredConfig getJGitConfig() {
            return settings;
        }
    }

    /**
     * An empty configuration, except that it gives every file system the coarsest timestamp resolution, which is FAT's.
     */
    private static final class FixedSettings extends StoredConfig {
        @Override
        public String getString(String section, String subsection, String name) {
            return ConfigConstants.CONFIG_FILESYSTEM_SECTION.equals(section)
                            && ConfigConstants.CONFIG_KEY_TIMESTAMP_RESOLUTION.equals(name)
                    ? "2 seconds"
                    : super.getString(section, subsection, name);
        }

        @Override
        public void load() {
            // No file holds these settings.
        }

        @Override
        public void save() {
            // No file holds these settings.
        }
    }
}
