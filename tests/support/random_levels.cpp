#include "tests/support/random_levels.h"

using namespace Qt::StringLiterals;

namespace ratcade::test {

using namespace breakout;

QString randomTitle(Random &random)
{
    const std::array pieces{u"<"_s,
                            u"&"_s,
                            u"&amp;"_s,
                            u"\""_s,
                            u"'"_s,
                            u"]]>"_s,
                            u"\n"_s,
                            u"\r"_s,
                            u"\t"_s,
                            u" "_s,
                            u"#"_s,
                            u":"_s,
                            u"%1"_s,
                            u"../"_s,
                            u"Level:"_s,
                            u"Bricks:"_s,
                            u"bricks: rr"_s,
                            u"Käse"_s,
                            u"جبن"_s,
                            u"チーズ"_s,
                            u"🐀"_s,
                            u"e\u0301"_s,
                            u"\u2028"_s,
                            u"\u202e"_s,
                            u"\ufeff"_s,
                            u"\uffff"_s,
                            u"\x1a"_s,
                            u"\x85"_s,
                            QString(QChar(0)),
                            QString(QChar(0xd800)),
                            u"x"_s.repeated(59)};
    QString title;
    for (int count = random.between(0, 8); count > 0; --count)
        title += random.pick(pieces);
    return title;
}

Level randomLevel(Random &random)
{
    Level level{tidyTitle(randomTitle(random)), random.chance(0.5) ? u"Pip"_s : tidyTitle(randomTitle(random))};
    level = level.resized({random.between(1, Level::MaxColumns), random.between(1, Level::MaxRows)});
    const double density = random.pick(std::array{0.0, 0.02, 0.5, 1.0});
    for (Slot &slot : level.grid) {
        if (random.chance(density))
            slot.brick = random.pick(Bricks).id;
        if (random.chance(0.05))
            slot.drop = random.pick(PowerUps).id;
    }
    for (int count = random.between(0, 3); count > 0; --count)
        level.scattered.append({random.pick(PowerUps).id, random.between(1, 30)});
    if (random.chance(0.5))
        level.backdrop = random.pick(Backdrops).id;
    return level;
}

Pack randomPack(Random &random)
{
    Pack pack{.title = tidyTitle(randomTitle(random))};
    for (int count = random.between(1, 4); count > 0; --count)
        pack.levels.append(randomLevel(random));
    return pack;
}

} // namespace ratcade::test
