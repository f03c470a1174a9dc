#include "widgets/pet/art/coat_patterns.h"

#include <cmath>

namespace ratcade::pet::coat {
namespace {

constexpr Streak Shoulders{{68, 0, 16, 27}, {66, 0, -16, 27}};
constexpr Streak SpineStripe{{50, 0, 33, 13}, {0, 0, 43, 14}};
constexpr Streak StripeOverRump{{-12, 0, 43, 15}, {-42, 0, 18, 11}};
constexpr Streak Underside{{-4, 0, -38, 28}, {68, 0, -24, 25}};
constexpr Streak Blaze{{10, 0, 29, 2}, {58, 0, -5, 12}};
constexpr Streak Cap{{-6, 0, 28, 30}, {12, 0, 30, 25}};

/// A spot on the flank, as far out as the trunk is round there.
Dab flank(double ahead, double up, double radius)
{
    const double girth = 43 - std::max(ahead, 0.0) * 0.2;
    const double behind = std::min(ahead, 0.0);
    return {ahead, std::sqrt(std::max(girth * girth - up * up - behind * behind, 0.0)), up, radius};
}

/// Short hairs that lie toward the tail, in staggered rows from \a lowest up. \a shift moves them all ahead.
std::vector<Streak> ticking(double lowest, double shift)
{
    std::vector<Streak> hairs;
    for (int row = 0; lowest + 13 * row < 36; ++row) {
        for (int column = 0; column < 4; ++column) {
            const double ahead = -24 + shift + 22 * column + 11 * (row % 2);
            const double up = lowest + 13 * row + 2 * (column % 2) - std::abs(ahead) * 0.1;
            if (flank(ahead, up, 0).aside > 8)
                hairs.push_back({flank(ahead, up, 1.9), flank(ahead - 8, up - 2.5, 0.5)});
        }
    }
    return hairs;
}

Pattern downunder()
{
    return {{{Area::Back,
              Tone::Marked,
              {Shoulders,
               SpineStripe,
               StripeOverRump,
               {{60, 0, -22, 12}, {20, 0, -31, 12}},
               {{20, 0, -31, 12}, {2, 0, -39, 8}},
               {flank(22, -6, 4.5)},
               {flank(6, 8, 3.5)},
               {flank(-8, -8, 5)},
               {flank(-22, 6, 3.5)},
               {flank(24, 11, 3)}}}},
            Hood::Shoulders};
}

Pattern dalmatian()
{
    return {{{Area::Back,
              Tone::Marked,
              {{flank(-28, 14, 6.5)},
               {flank(-8, 31, 6)},
               {flank(-4, 8, 7.5)},
               {flank(-22, -12, 5)},
               {flank(-2, -22, 6)},
               {flank(20, 24, 5)},
               {flank(24, 0, 5.5)},
               {flank(42, 27, 6)},
               {flank(30, -24, 4.5)},
               {flank(48, 6, 4.5)},
               {flank(-24, -28, 3.5)}}},
             {Area::Face, Tone::Marked, {{{2, 20, 21, 6}}, {{-10, 28, 0, 5}}, {{24, 0, 21, 3.8}}, {{42, 9, 0, 2.6}}}}},
            Hood::Ears};
}

Pattern variegated()
{
    return {{{Area::Back,
              Tone::Marked,
              {Shoulders,
               {flank(40, 30, 9), flank(26, 12, 4)},
               {flank(24, 34, 8), flank(8, 30, 6)},
               {flank(8, 30, 7), flank(4, 10, 3)},
               {flank(-12, 36, 9), flank(-20, 16, 5)},
               {flank(-20, 16, 5), flank(-36, 10, 7)},
               {flank(-8, -2, 5.5), flank(-20, -12, 2.5)},
               {flank(-8, -2, 4), flank(-3, -14, 2)},
               {flank(20, -3, 2.6)},
               {flank(-32, -8, 2.6)},
               {flank(-7, 17, 2.2)}}},
             {Area::Face, Tone::Pale, {{{20, 0, 25, 1.5}, {24, 0, 19, 5}}, {{24, 0, 19, 5}, {30, 0, 11, 1}}}}},
            Hood::Shoulders};
}

Pattern merle()
{
    return {{{Area::Belly, Tone::Pale, {{{8, 0, -38, 17}, {66, 0, -26, 15}}}},
             {Area::Back,
              Tone::Faint,
              {{flank(-24, 22, 13), flank(-4, 28, 10)},
               {flank(-26, 14, 9), flank(-28, -4, 7)},
               {flank(36, 24, 12), flank(22, 6, 8)},
               {flank(-2, -6, 10), flank(-12, -20, 8)}}},
             {Area::Back,
              Tone::Marked,
              {{flank(-24, 22, 6), flank(-12, 27, 3)},
               {flank(-27, 2, 3.4)},
               {flank(38, 24, 5.5), flank(28, 19, 3)},
               {flank(20, 5, 3.6)},
               {flank(-2, -6, 5), flank(-8, -12, 2.5)},
               {flank(0, 13, 2.4)},
               {flank(14, 32, 2.8)}}},
             {Area::Face, Tone::Faint, {{{6, 16, 22, 11}, {-10, 26, 8, 9}}}},
             {Area::Face, Tone::Marked, {{{5, 17, 22, 4.5}}, {{-9, 27, 8, 3.4}}}}}};
}

Pattern husky()
{
    return {{{Area::Back, Tone::Faint, {{{-16, 0, 26, 35}, {66, 0, 24, 27}}}},
             {Area::Back, Tone::Marked, {{{-14, 0, 36, 33}, {66, 0, 32, 25}}}},
             {Area::Back, Tone::Pale, ticking(15, 0)},
             {Area::Face, Tone::Marked, {Cap, {{-8, 20, 14, 19}, {20, 17, 9, 12}}}},
             {Area::Face, Tone::Pale, {{{14, 0, 26, 2}, {52, 0, -4, 12}}}}},
            Hood::Crown};
}

Pattern siamese()
{
    return {{{Area::Back, Tone::Faint, {{{-38, 0, 10, 44}}}},
             {Area::Back, Tone::Marked, {{{-46, 0, 4, 31}}}},
             {Area::Face, Tone::Faint, {{{28, 0, -2, 21}, {60, 0, -9, 18}}}},
             {Area::Face, Tone::Marked, {{{40, 0, -4, 15}, {62, 0, -9, 15}}}}},
            Hood::Ears,
            Paws::Dark};
}

Pattern burmese()
{
    return {{{Area::Back, Tone::Faint, {{{-30, 0, 26, 30}, {56, 0, 38, 20}}}},
             {Area::Back, Tone::Marked, {SpineStripe, StripeOverRump}},
             {Area::Face, Tone::Faint, {{{14, 0, 12, 23}, {58, 0, -9, 17}}}},
             {Area::Face, Tone::Marked, {{{22, 0, 17, 5}, {60, 0, -8, 15}}}}},
            Hood::Ears,
            Paws::Dark,
            true};
}

Pattern ticked()
{
    return {{{Area::Back, Tone::Marked, ticking(-16, 0)},
             {Area::Back, Tone::Pale, ticking(3, 10)},
             {Area::Face,
              Tone::Marked,
              {{{18, 0, 22, 1.8}, {10, 0, 29, 0.5}},
               {{12, 12, 21, 1.8}, {3, 14, 27, 0.5}},
               {{0, 24, 14, 1.8}, {-9, 26, 17, 0.5}},
               {{-4, 28, 2, 1.8}, {-13, 30, 3, 0.5}}}}},
            Hood::None,
            Paws::Pink,
            true};
}

Pattern glossy()
{
    return {{{Area::Belly, Tone::Marked, {{{0, 0, -40, 20}, {66, 0, -28, 16}}}},
             {Area::Back,
              Tone::Pale,
              {{flank(-33, 10, 0.8), flank(-20, 26, 4.4)},
               {flank(-20, 26, 4.4), flank(0, 32, 5)},
               {flank(0, 32, 5), flank(44, 26, 0.8)},
               {flank(-12, 16, 0.8), flank(4, 20, 2.4)},
               {flank(4, 20, 2.4), flank(30, 16, 0.6)},
               // A four-pointed twinkle.
               {flank(-14, -8, 3), flank(-14, 5, 0.2)},
               {flank(-14, -8, 3), flank(-14, -21, 0.2)},
               {flank(-14, -8, 3), flank(-1, -8, 0.2)},
               {flank(-14, -8, 3), flank(-27, -8, 0.2)}}},
             {Area::Face, Tone::Pale, {{{-6, 26, 8, 0.6}, {0, 21, 19, 3.2}}, {{0, 21, 19, 3.2}, {8, 12, 26, 0.8}}}}}};
}

} // namespace

const Pattern &patternOf(Marking marking)
{
    static const EnumMap<Marking, Pattern> patterns{
        {Marking::Plain, {.hasBib = true}},
        {Marking::Solid, {}},
        {Marking::Hooded, {{{Area::Back, Tone::Marked, {Shoulders, SpineStripe, StripeOverRump}}}, Hood::Shoulders}},
        {Marking::Bareback, {{{Area::Back, Tone::Marked, {Shoulders}}}, Hood::Shoulders}},
        {Marking::Downunder, downunder()},
        {Marking::Capped, {{{Area::Face, Tone::Marked, {Cap, {{-8, 18, 16, 20}, {34, 4, 10, 15}}}}}, Hood::Crown}},
        {Marking::Masked,
         {{{Area::Face, Tone::Marked, {{{23, 17, 7, 14}, {2, 33, 7, 7}}, {{23, 17, 7, 13}, {36, 0, 5, 8}}}}}}},
        {Marking::Blazed,
         {{{Area::Belly, Tone::Pale, {{{10, 0, -36, 16}, {68, 0, -22, 16}}}}, {Area::Face, Tone::Pale, {Blaze}}}}},
        {Marking::Irish,
         {{{Area::Belly, Tone::Pale, {{{62, 0, -20, 20}, {10, 0, -30, 1.5}}}}}, Hood::None, Paws::Socks}},
        {Marking::Berkshire,
         {{{Area::Back, Tone::Pale, {Underside}}, {Area::Face, Tone::Pale, {{{22, 0, 21, 4.5}}}}},
          Hood::None,
          Paws::Socks}},
        {Marking::Dalmatian, dalmatian()},
        {Marking::Variegated, variegated()},
        {Marking::Merle, merle()},
        {Marking::Husky, husky()},
        {Marking::Siamese, siamese()},
        {Marking::Himalayan,
         {{{Area::Face, Tone::Marked, {{{44, 0, -2, 12}, {62, 0, -8, 15}}}}}, Hood::Ears, Paws::Dark}},
        {Marking::Burmese, burmese()},
        {Marking::EyePatch,
         {{{Area::Back, Tone::Marked, {{{10, 0, 36, 24}}, {flank(10, 14, 14)}}},
           {Area::Face, Tone::Marked, {{{23, 18, 7, 14}, {2, 18, 24, 17}}}, false}}}},
        {Marking::Ticked, ticked()},
        {Marking::Glossy, glossy()},
    };
    return patterns[marking];
}

} // namespace ratcade::pet::coat
