package echoes.mapgen.expedition;

import echoes.contracts.Dice;
import echoes.contracts.gamedata.ExpeditionData;
import echoes.contracts.gamedata.GameData;
import echoes.contracts.gamedata.LocationData.Spawn;
import echoes.contracts.gamedata.Relic;
import echoes.contracts.map.ExpeditionMap;
import echoes.contracts.map.ExpeditionMap.Cache;
import echoes.contracts.map.ExpeditionMap.Dare;
import echoes.contracts.map.ExpeditionMap.Lore;
import echoes.contracts.map.ExpeditionMap.Patrol;
import echoes.contracts.map.ExpeditionMap.RelicSite;
import echoes.contracts.map.Hex;
import echoes.contracts.map.TownNode;
import echoes.mapgen.layout.Draws;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes the map inside an expedition node. */
public final class Expeditions {
    private Expeditions() {}

    /** With or without a relic the map is the same, but for what lies on its deepest hex. */
    public static ExpeditionMap generate(String seed, TownNode node, int danger, @Nullable Relic relic, GameData game) {
        Dice dice = Dice.of(seed, "expedition " + node.id(), 0);
        ExpeditionData data = game.expeditions();
        ExpeditionData.Level level = data.level(danger);
        int cacheCount = level.caches().roll(dice);
        int loreCount = level.lore().roll(dice);
        int dareCount = level.dares().roll(dice);
        int patrolCount = level.patrols().roll(dice);
        ExpeditionData.Theme theme = data.themeOf(node.kind());
        int siteCount = cacheCount + loreCount + dareCount;
        RuinContents contents = Draws.bestOf(
                data.drafts(),
                () -> RuinContents.plan(Ruin.dig(data, theme, dice), siteCount, patrolCount, data.steps(), dice),
                RuinContents::shortfall);

        Iterator<Hex> sites = contents.sites().iterator();
        List<Cache> caches = new ArrayList<>();
        while (caches.size() < cacheCount && sites.hasNext()) {
            caches.add(new Cache(sites.next(), level.salvage().roll(dice)));
        }
        List<Lore> lore = new ArrayList<>();
        Iterator<String> titles = Draws.shuffled(data.loreTitles(), dice).iterator();
        while (lore.size() < loreCount && sites.hasNext()) {
            lore.add(new Lore(sites.next(), titles.next()));
        }
        List<Dare> dares = new ArrayList<>();
        Iterator<ExpeditionData.Dare> risks = Draws.shuffled(data.dares(), dice).iterator();
        sites.forEachRemaining(site -> dares.add(dare(site, risks.next(), dice)));
        List<Spawn> spawns = game.locations().kindOf(node).spawns();
        List<Patrol> patrols = contents.beats().stream()
                .map(beat -> new Patrol(dice.pick(spawns, Spawn::weight).enemy(), beat))
                .toList();
        Ruin ruin = contents.ruin();
        List<Hex> vents = Draws.shuffled(ruin.rooms(), dice).stream()
                .limit(data.vents().roll(dice))
                .map(Room::centre)
                .toList();
        if (relic == null) {
            caches.add(new Cache(contents.deepest(), level.hoard().roll(dice)));
        }
        return new ExpeditionMap(
                node.id(),
                ruin.chambers(contents.deepest()),
                ruin.road(),
                ruin.grid(),
                ruin.roadHexes(),
                ruin.paths(),
                ruin.entry(),
                List.copyOf(caches),
                List.copyOf(lore),
                List.copyOf(dares),
                patrols,
                vents,
                relic == null ? null : new RelicSite(contents.deepest(), relic.name(), relic.guardian()));
    }

    private static Dare dare(Hex site, ExpeditionData.Dare risk, Dice dice) {
        int salvage = risk.salvage().roll(dice);
        int damage = risk.damage().roll(dice);
        return new Dare(site, risk.name(), risk.chance(), salvage, damage);
    }
}
