package org.inlay.assets.ui.editor;

import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import javax.sound.sampled.AudioSystem;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.inlay.assets.model.Sound;
import org.inlay.assets.sound.DecodedSound;
import org.inlay.assets.sound.SoundFiles;
import org.inlay.assets.sound.SoundFormat;
import org.inlay.assets.sound.SoundPlayer;
import org.inlay.assets.values.Decimal;
import org.inlay.core.files.Folder;
import org.inlay.core.problems.Refusal;
import org.inlay.ui.OpenProject;
import org.inlay.ui.RefusalDialogs;
import org.inlay.ui.canvas.BaseEditPart;
import org.inlay.ui.widgets.AnimationClock;
import org.inlay.ui.widgets.Keys;

/** The editor mode for a sound. It decodes the sound in the background, shows its waveform and plays it. */
final class SoundMode extends AssetEditorMode {
    static final String PLAY = "org.inlay.assets.ui.asset.play";
    private final Sound sound;
    private final SoundPlayer player = new SoundPlayer(AudioSystem::getClip);
    private Button play;
    private Button stop;
    private Button loop;
    private WaveformEditPart wave;
    private long decodedRevision = -1;
    private CompletableFuture<DecodedSound> decoded;
    private boolean isLooping;
    private OptionalInt position = OptionalInt.empty();

    SoundMode(AssetEditor editor, Sound sound) {
        super(editor);
        this.sound = sound;
    }

    @Override
    void createDetails(Composite row) {
        play = editor.button(row, "Play", this::play);
        stop = editor.button(row, "Stop", this::stop);
        loop = checkBox(row, "Loop", on -> {
            edit("Set Looping", () -> sound.setLoop(on));
            if (position.isPresent()) {
                play();
            }
        });
    }

    @Override
    BaseEditPart<?> createContents() {
        wave = new WaveformEditPart(this, this::samples, () -> position);
        return wave;
    }

    @Override
    String refreshDetails() {
        loop.setSelection(sound.isLoop());
        play.setEnabled(wave.state().isPresent());
        stop.setEnabled(position.isPresent());
        SoundFormat format = sources.sound(asset);
        return Decimal.rounded(format.seconds(), 2) + " s, " + format;
    }

    @Override
    String hint() {
        return Keys.inText("{" + PLAY + "} plays and stops. Zooming stretches the time.");
    }

    void playOrStop() {
        if (position.isPresent()) {
            stop();
        } else {
            play();
        }
    }

    @Override
    boolean tick() {
        if (position.isPresent()) {
            position = player.position(isLooping);
            wave.getFigure().repaint();
            if (position.isEmpty()) {
                stop();
            }
        }
        return position.isPresent();
    }

    @Override
    void dispose() {
        player.stop();
    }

    private void play() {
        try {
            isLooping = sound.isLoop();
            player.play(samples(), isLooping);
            position = OptionalInt.of(0);
            AnimationClock.wake();
            editor.modeChanged();
        } catch (Refusal refusal) {
            editor.frame().explain(RefusalDialogs.asSentence(refusal.getMessage()));
        }
    }

    private void stop() {
        player.stop();
        position = OptionalInt.empty();
        editor.modeChanged();
    }

    /** @throws Refusal while the samples are being decoded, and if decoding fails */
    private DecodedSound samples() {
        String path = sources.path(asset);
        if (decodedRevision != project.snapshot().revision(path)) {
            decodedRevision = project.snapshot().revision(path);
            Folder folder = project.folder();
            OpenProject open = editor.session().openProject();
            decoded = CompletableFuture.supplyAsync(() -> decode(folder, path));
            decoded.whenComplete((samples, failure) -> open.runLater(() -> {
                if (!play.isDisposed()) {
                    editor.modeChanged();
                }
            }));
        }
        try {
            return Optional.ofNullable(decoded.getNow(null)).orElseThrow(() -> Refusal.of("the sound is being read"));
        } catch (CompletionException e) {
            throw e.getCause() instanceof Refusal refusal ? refusal : e;
        }
    }

    private static DecodedSound decode(Folder folder, String path) {
        try {
            return SoundFiles.decode(path, folder.read(path).orElseThrow(() -> new NoSuchFileException(path)));
        } catch (IOException e) {
            throw Refusal.cannotRead(path, e);
        }
    }
}
