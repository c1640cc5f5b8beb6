package probe;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.assets.AssetManager;
import com.badlogic.gdx.audio.Music;
import com.badlogic.gdx.audio.Sound;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.backends.lwjgl3.audio.OpenALMusic;
import com.badlogic.gdx.backends.lwjgl3.audio.OpenALSound;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.PixmapIO;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.g2d.TextureAtlas;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.graphics.glutils.FrameBuffer;
import com.badlogic.gdx.maps.MapGroupLayer;
import com.badlogic.gdx.maps.MapLayer;
import com.badlogic.gdx.maps.MapObject;
import com.badlogic.gdx.maps.MapProperties;
import com.badlogic.gdx.maps.objects.RectangleMapObject;
import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.maps.tiled.TiledMapTile;
import com.badlogic.gdx.maps.tiled.TiledMapTileLayer;
import com.badlogic.gdx.maps.tiled.TmjMapLoader;
import com.badlogic.gdx.maps.tiled.objects.TiledMapTileMapObject;
import com.badlogic.gdx.maps.tiled.renderers.OrthogonalTiledMapRenderer;
import com.badlogic.gdx.maps.tiled.tiles.AnimatedTiledMapTile;
import com.badlogic.gdx.math.Rectangle;
import com.badlogic.gdx.utils.JsonReader;
import com.badlogic.gdx.utils.JsonValue;
import com.badlogic.gdx.utils.ScreenUtils;
import inlay.Assets;
import java.lang.reflect.Field;
import java.util.Arrays;

/**
 * A libGDX program that loads exports as a game does. It draws what job.json asks for, and lists what it read in
 * facts.txt.
 */
public final class GdxProbe extends ApplicationAdapter {
    private static final String SAMPLE = "sample/";

    private final StringBuilder facts = new StringBuilder();
    private JsonValue job;
    private AssetManager assets;
    private SpriteBatch batch;

    public static void main(String[] arguments) {
        Lwjgl3ApplicationConfiguration configuration = new Lwjgl3ApplicationConfiguration();
        configuration.setInitialVisible(false);
        new Lwjgl3Application(new GdxProbe(), configuration);
    }

    @Override
    public void create() {
        job = new JsonReader().parse(Gdx.files.local("job.json"));
        assets = new AssetManager();
        assets.setLoader(TiledMap.class, new TmjMapLoader());
        batch = new SpriteBatch();
        batch.setBlendFunctionSeparate(GL20.GL_SRC_ALPHA, GL20.GL_ONE_MINUS_SRC_ALPHA, GL20.GL_ZERO, GL20.GL_ONE);
        job.get("maps").forEach(this::probeMap);
        probeAnimations();
        BitmapFont font = load(SAMPLE + Assets.FONTS.SPROUT, BitmapFont.class);
        facts.append("line height " + (int) font.getLineHeight() + "\n");
        picture("text", new Rectangle(0, -64, 256, 64), () -> {
            String text = job.getString("text");
            batch.begin();
            font.draw(batch, text, font.getData().getGlyph(text.charAt(0)).xoffset, -font.getAscent());
            batch.end();
        });
        OpenALSound sound = (OpenALSound) load(SAMPLE + Assets.SOUNDS.CHIME, Sound.class);
        facts.append("sound " + Math.round(sound.duration() * 1000) + " ms\n");
        facts.append("music " + ((OpenALMusic) load(SAMPLE + Assets.MUSIC.LULLABY, Music.class)).getRate() + " Hz\n");
        Gdx.files.local("facts.txt").writeString(facts.toString(), false, "UTF-8");
        assets.dispose();
        Gdx.app.exit();
    }

    private <T> T load(String path, Class<T> type) {
        assets.load(path, type);
        return assets.finishLoadingAsset(path);
    }

    private void probeMap(JsonValue task) {
        String name = task.getString("name");
        TiledMap map = load(task.getString("file"), TiledMap.class);
        MapProperties values = map.getProperties();
        int height = values.get("height", Integer.class) * values.get("tileheight", Integer.class);
        int[] area = task.get("area").asIntArray();
        Rectangle view = new Rectangle(area[0], height - area[1] - area[3], area[2], area[3]);
        for (long millis : job.get("moments").asLongArray()) {
            picture(name + "-" + millis, view, () -> {
                if (values.containsKey("backgroundcolor")) {
                    ScreenUtils.clear(Color.valueOf(values.get("backgroundcolor", String.class)));
                }
                Renderer renderer = new Renderer(map, batch, millis);
                renderer.setView(batch.getProjectionMatrix().cpy(), view.x, view.y, view.width, view.height);
                renderer.render();
            });
        }
        map.getLayers().forEach(layer -> describe(name + " " + layer.getName(), layer));
    }

    private void describe(String owner, MapLayer layer) {
        if (layer instanceof MapGroupLayer group) {
            group.getLayers().forEach(inner -> describe(owner, inner));
        }
        for (MapObject object : layer.getObjects()) {
            MapProperties values = object.getProperties();
            facts.append(owner + " object " + object.getName() + " " + shape(object) + "\n");
            values.getKeys().forEachRemaining(key ->
                    facts.append(owner + " " + object.getName() + "." + key + " = " + values.get(key) + "\n"));
        }
        if (layer instanceof TiledMapTileLayer cells) {
            for (int i = 0; i < cells.getWidth() * cells.getHeight(); i++) {
                TiledMapTileLayer.Cell cell = cells.getCell(i % cells.getWidth(), i / cells.getWidth());
                String place = owner + " cell " + i % cells.getWidth() + "," + i / cells.getWidth() + " ";
                if (cell != null) {
                    cell.getTile().getObjects().forEach(object -> facts.append(place + shape(object) + "\n"));
                }
                if (cell != null && cell.getTile() instanceof AnimatedTiledMapTile tile) {
                    facts.append(place + "plays " + Arrays.toString(tile.getAnimationIntervals()) + "\n");
                }
            }
        }
    }

    private static String shape(MapObject object) {
        return object instanceof RectangleMapObject box
                ? box.getRectangle().toString()
                : object.getClass().getSimpleName() + " " + object.getProperties().get("x") + "," + object.getProperties().get("y");
    }

    /** Draws the frames of each animation side by side, each with its pivot in the middle of a square. */
    private void probeAnimations() {
        TextureAtlas atlas = load(SAMPLE + Assets.FILES.ATLAS, TextureAtlas.class);
        facts.append("pages " + atlas.getTextures().size + "\n");
        JsonValue animations = new JsonReader().parse(Gdx.files.internal(SAMPLE + Assets.FILES.ANIMATIONS));
        int side = job.getInt("square");
        for (JsonValue animation : animations) {
            JsonValue frames = animation.get("frames");
            picture(animation.name, new Rectangle(0, 0, side * frames.size, side), () -> {
                batch.begin();
                for (TextureAtlas.AtlasRegion region : atlas.findRegions(animation.name)) {
                    int[] pivot = frames.get(region.index).get("pivot").asIntArray();
                    batch.draw(region, side * region.index + side / 2 - pivot[0] + region.offsetX, side / 2 - pivot[1] + region.offsetY);
                    facts.append(animation.name + " " + region.index + " lasts " + region.findValue("duration")[0] + " ms, "
                            + frames.get(region.index).getDouble("seconds") + " s\n");
                }
                batch.end();
            });
        }
        facts.append("found " + atlas.findRegions(Assets.ANIMATIONS.HERO___MOVING___EAST).size + " and "
                + atlas.findRegions(Assets.SPRITES.HERO___SOUTH).size + "\n");
    }

    private void picture(String name, Rectangle view, Runnable drawing) {
        FrameBuffer buffer = new FrameBuffer(Pixmap.Format.RGBA8888, (int) view.width, (int) view.height, false);
        buffer.begin();
        ScreenUtils.clear(new Color(job.getInt("background") << 8 | 255));
        batch.getProjectionMatrix().setToOrtho2D(view.x, view.y, view.width, view.height);
        drawing.run();
        Pixmap pixels = Pixmap.createFromFrameBuffer(0, 0, buffer.getWidth(), buffer.getHeight());
        buffer.end();
        PixmapIO.writePNG(Gdx.files.local("drawn/" + name + ".png"), pixels, 1, true);
        pixels.dispose();
        buffer.dispose();
    }

    /** Draws a map at a fixed time, and its objects as the manual shows. */
    private static final class Renderer extends OrthogonalTiledMapRenderer {
        private final long millis;

        Renderer(TiledMap map, SpriteBatch batch, long millis) {
            super(map, batch);
            this.millis = millis;
        }

        @Override
        protected void beginRender() {
            try {
                Field time = AnimatedTiledMapTile.class.getDeclaredField("lastTiledMapRenderTime");
                time.setAccessible(true);
                time.setLong(null, millis);
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException(e);
            }
            batch.begin();
        }

        @Override
        public void renderObject(MapObject object) {
            if (object.isVisible() && object instanceof TiledMapTileMapObject shown) {
                TiledMapTile tile = shown.getTile();
                TextureRegion region = new TextureRegion(tile.getTextureRegion());
                region.flip(shown.isFlipHorizontally(), shown.isFlipVertically());
                float x = tile.getOffsetX();
                float y = tile.getOffsetY();
                batch.draw(region, shown.getX() + x, shown.getY() + y, -x, -y, region.getRegionWidth(),
                        region.getRegionHeight(), shown.getScaleX(), shown.getScaleY(), -shown.getRotation());
            }
        }
    }
}
