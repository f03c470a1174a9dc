#include "widgets/pet/items/item_kit.h"
#include "widgets/pet/items/item_themes.h"

// Things to ride in and to go exploring with.

namespace ratcade::pet {
namespace {

/// The foot of the skateboard's back wheel, and its tilt about that. \a motion runs from 0 to 1 over one ride.
QPointF skateboardHeel(double motion)
{
    return {-48 + 17 * wave(motion, 2), 0};
}

double skateboardTilt(double motion)
{
    return -6 * plateau(motion, 0.45, 0.78, 0.1);
}

void drawSkateboard(const Sketch &sketch, double motion)
{
    const QPointF heel = skateboardHeel(motion);
    kit::groundShadow(sketch, 84, heel.x() + 48);
    sketch.placed(heel, skateboardTilt(motion), 1, [&] {
        for (const double x : {0.0, 96.0}) {
            sketch.poly({{x - 13, -28}, {x + 13, -28}, {x, -12}}, hue::Steel);
            kit::cartWheel(sketch, {x, -11}, 11, (heel.x() + 48) * 5, hue::Amber, hue::Cream);
        }
        sketch.blob({{-42, -45},
                     {-28, -46},
                     {-12, -41},
                     {108, -41},
                     {124, -45},
                     {138, -43},
                     {130, -30},
                     {110, -22},
                     {-14, -22},
                     {-34, -31}},
                    hue::Sand);
        sketch.blob({{-42, -47},
                     {-28, -48},
                     {-12, -44},
                     {108, -44},
                     {124, -46},
                     {138, -45},
                     {130, -35},
                     {110, -28},
                     {-14, -28},
                     {-34, -36}},
                    hue::Teal);
        sketch.flatPoly({{8, -34}, {50, -42}, {47, -37}, {90, -39}, {42, -30}, {45, -35}}, hue::Yellow);
    });
}

/// Rolls to and fro with its arms out, and lifts the nose of the board.
RatFrame skating(double time)
{
    const double motion = kit::during(std::fmod(time, 4), 0, 4);
    const double lean = wave(motion, 2, 0.25);
    RatPose pose = kit::tailRaised(kit::cheerful(RatPose::sitting()), -30 - 16 * lean);
    pose.chest += QPointF(8 + 8 * lean, 4);
    pose.head += QPointF(14 + 14 * lean, 6);
    pose.nearHand = {-38 + 8 * lean, -88 - 12 * lean};
    pose.farHand = {76 + 8 * lean, -76 + 12 * lean};
    pose.nearFoot.rx() -= 18;
    pose.farFoot.rx() += 10;
    pose.earDroop = 0.2;
    pose.roll = skateboardTilt(motion);
    return kit::rolledAboutFeet(
        {.pose = pose, .shift = skateboardHeel(motion) + kit::turned({48, -34}, pose.roll), .toyMotion = motion});
}

/// \a motion runs from 0 to 1 while the stars are out.
void drawTelescope(const Sketch &sketch, double motion)
{
    const QPointF mount(8, -122);
    kit::groundShadow(sketch, 58, mount.x());
    sketch.rod(mount + QPointF(0, 24), {12, -10}, 3.5, kit::shaded(hue::Wood));
    for (const double side : {-1.0, 1.0})
        sketch.rod(mount + QPointF(side * 5, 24), {mount.x() + side * 42, -5}, 4, hue::Wood);
    sketch.box({mount + QPointF(-6, 4), QSizeF(12, 22)}, 2, hue::Slate);
    sketch.box({mount + QPointF(-15, 20), QSizeF(30, 11)}, 4, hue::Amber);
    sketch.placed(mount, -26, 1, [&] {
        const QColor barrel = mix(hue::Night, hue::Blue, 0.45);
        sketch.box({-60, -7, 22, 14}, 2, hue::Amber);
        sketch.box({-64, -10, 8, 20}, 3, hue::Hollow);
        sketch.box({-44, -13, 32, 26}, 3, hue::Cream);
        sketch.box({-18, -18, 72, 36}, 4, barrel);
        sketch.box({46, -22, 14, 44}, 4, hue::Amber);
        sketch.oval({60, 0}, 6, 19, hue::Sky);
        sketch.flatDisc({28, 0}, 10, hue::Yellow);
        sketch.flatDisc({33, -2}, 8.5, barrel);
        sketch.flatShape(star({-4, -5}, 6), hue::Yellow);
        sketch.flatShape(star({9, 7}, 4.5), hue::Yellow);
    });
    for (const QPointF place : {QPointF(-22, -164), QPointF(14, -177), QPointF(76, -102)}) {
        const double size = plateau(motion, 0, 1, 0.15) * (10 + 2.5 * wave(motion, 4, place.x() / 50));
        if (size > 1)
            paintOutlined(sketch.painter(), star(place, size), QColor(hue::Yellow), 2);
    }
}

/// Peers through it, and then turns round in wonder.
RatFrame stargazing(double time)
{
    const double beat = std::fmod(time, 5);
    const double peering = plateau(beat, 0.2, 3.6, 0.5);
    RatPose amazed = kit::cheerful(RatPose::sitting());
    amazed.turn = 0.1;
    amazed.eyesBulge = 0.7;
    RatPose intent = RatPose::sitting();
    intent.chest.rx() += 10;
    intent.head = {32, -130};
    intent.turn = 0.4;
    intent.nod = -6 + 3 * wave(time, 0.8);
    intent.gaze = {1, -0.6};
    intent.mouthOpen = 0.4;
    intent.nearHand = {50, -84};
    intent.farHand = {76, -104};
    intent.tailTip.rx() += 18 * wave(time, 0.8);
    return {.pose = blend(amazed, intent, peering), .shift = {-92, 0}, .toyMotion = kit::during(beat, 0.8, 4.4)};
}

/// How the body of the car rides on its wheels. \a motion runs from 0 to 1 over one drive.
QPointF carJolt(double motion)
{
    return {9 * wave(motion, 1), -2.5 * bounce(motion, 12)};
}

void drawCarBody(const Sketch &sketch)
{
    sketch.poly({{36, -64}, {26, -104}, {36, -104}, {58, -64}}, kit::tinted(hue::Sky));
    sketch.rod({30, -62}, {18, -76}, 2, hue::Slate);
    sketch.rod({13, -66}, {22, -86}, 3, hue::Hollow);
    sketch.blob({{-100, -18},
                 {-100, -18},
                 {-104, -58},
                 {-74, -72},
                 {-52, -68},
                 {-40, -54},
                 {14, -54},
                 {28, -70},
                 {80, -66},
                 {102, -52},
                 {100, -18},
                 {100, -18}},
                hue::Red);
    sketch.line({{44, -60}, {64, -60}, {80, -56}}, 4, kit::tinted(hue::Red));
    sketch.disc({-4, -36}, 13, hue::White);
    sketch.flatShape(star({-4, -36}, 9), hue::Amber);
    sketch.oval({96, -47}, 6, 9, hue::Yellow);
    for (const double x : {-106.0, 84.0})
        sketch.box({x, -26, 22, 10}, 5, hue::Steel);
}

void drawCar(const Sketch &sketch, Layer layer, double motion)
{
    const QPointF jolt = carJolt(motion);
    if (layer == Layer::Back) {
        kit::groundShadow(sketch, 104, jolt.x());
        sketch.box(QRectF(-68, -94, 24, 50).translated(jolt), 10, hue::Cream);
        sketch.box(QRectF(-52, -64, 84, 20).translated(jolt), 3, kit::shaded(hue::Red, 0.5));
        if (motion > 0) {
            const double puff = std::fmod(motion * 6, 1);
            sketch.disc({-100 - 12 * puff, -30 - 50 * puff}, 10 * leap(puff, 0, 1), hue::White);
        }
        return;
    }
    sketch.placed(jolt, 0, 1, [&] { drawCarBody(sketch); });
    for (const double x : {-58.0, 56.0})
        kit::cartWheel(sketch, {x + jolt.x(), -21}, 21, 1440 * motion, hue::Hollow, hue::Steel);
}

RatFrame driving(double time)
{
    const double motion = kit::during(std::fmod(time, 4), 0, 4);
    RatPose pose = kit::cheerful(RatPose::sitting());
    pose.turn = 0.62 - 0.3 * plateau(motion, 0.45, 0.85, 0.1);
    pose.nod = -8;
    pose.earDroop = 0.3 + 0.15 * wave(time, 4);
    pose.nearHand = {52, -78 + 4 * wave(time, 1)};
    pose.farHand = {58, -92 - 4 * wave(time, 1)};
    pose.tailBend = {-100, -50};
    pose.tailCurl = {-90, -130};
    pose.tailTip = {-150, -124 + 12 * wave(time, 2)};
    return {.pose = pose,
            .shift = QPointF(-20, -22) + carJolt(motion),
            .size = 0.92,
            .toyMotion = motion,
            .isInsideItem = true};
}

/// A stone wall with \a merlons teeth along its top.
void drawBattlement(const Sketch &sketch, const QRectF &wall, int merlons, const QColor &stone)
{
    const double tooth = wall.width() / (2 * merlons - 1);
    QPainterPath path(wall.bottomLeft());
    for (int part = 0; part < 2 * merlons - 1; ++part) {
        const double y = wall.top() + (part % 2 == 0 ? 0 : 13);
        path.lineTo(wall.left() + part * tooth, y);
        path.lineTo(wall.left() + (part + 1) * tooth, y);
    }
    path.lineTo(wall.bottomRight());
    path.closeSubpath();
    sketch.shape(path, stone);
}

void drawCastle(const Sketch &sketch, Layer layer, double /*motion*/)
{
    const QColor stone = mix(hue::Steel, hue::Violet, 0.15);
    if (layer == Layer::Back) {
        kit::groundShadow(sketch, 109);
        sketch.box({-98, -122, 88, 30}, 0, kit::shaded(stone, 0.35));
        sketch.line({{76, -180}, {76, -211}}, 3);
        sketch.poly({{76, -211}, {50, -203}, {76, -195}}, hue::Amber);
        sketch.box({52, -136, 48, 135}, 2, stone);
        sketch.poly({{45, -134}, {76, -188}, {107, -134}}, hue::Rose);
        sketch.shape(kit::archway({76, -96}, 8, 26), hue::Yellow);
        return;
    }
    drawBattlement(sketch, {-16, -90, 84, 89}, 4, kit::shaded(stone, 0.12));
    sketch.shape(kit::archway({26, -1}, 25, 60), hue::Wood);
    for (const double x : {14.0, 26.0, 38.0})
        sketch.line({{x, -55}, {x, -3}}, 2, hue::Bark);
    sketch.box({-96, -96, 84, 95}, 2, stone);
    drawBattlement(sketch, {-105, -128, 102, 36}, 4, kit::tinted(stone, 0.3));
    sketch.poly({{-70, -92}, {-38, -92}, {-38, -40}, {-54, -52}, {-70, -40}}, hue::Blue);
    sketch.flatPoly({{-64, -64}, {-66, -81}, {-59, -74}, {-54, -84}, {-49, -74}, {-42, -81}, {-44, -64}}, hue::Amber);
    for (const QPointF brick : {QPointF(-91, -66), QPointF(-88, -26), QPointF(-60, -18), QPointF(-34, -32),
                                QPointF(76, -70), QPointF(79, -30)})
        sketch.flatBox({brick, QSizeF(16, 8)}, 2, kit::shaded(stone));
}

/// Leans over the wall and looks out to one side and then to the other.
RatFrame keepingWatch(double time)
{
    const double beat = std::fmod(time, 6);
    RatPose pose = kit::tailRaised(RatPose::rearing(), 8 * wave(time, 0.5));
    pose.facing = 0.7 - 1.4 * plateau(beat, 3.3, 5.9, 0.5);
    pose.turn = 0.7 + 0.15 * wave(time, 0.5);
    pose.nod = -8;
    pose.head.rx() += 8 * bounce(time, 1.0 / 3);
    pose.nearHand = {30, -104};
    pose.farHand = {60, -108};
    pose.sniff = bounce(time, 4) * plateau(beat, 0.5, 1.8);
    return {.pose = pose, .shift = {-54, -62}, .size = 0.88, .isInsideItem = true};
}

/// Where the rocket is. \a motion runs from 0 to 1 from the first rumble to the landing.
QPointF rocketLift(double motion)
{
    return {1.6 * wave(motion, 20) * plateau(motion, 0, 1, 0.1), -22 * plateau(motion, 0.2, 0.95, 0.25)};
}

constexpr QPointF Porthole(0, -112);

void drawRocketHull(const Sketch &sketch)
{
    for (const double side : {-1.0, 1.0})
        sketch.blob({{side * 46, -88},
                     {side * 46, -88},
                     {side * 78, -60},
                     {side * 74, -2},
                     {side * 74, -2},
                     {side * 58, -28},
                     {side * 36, -34},
                     {side * 36, -34}},
                    hue::Red);
    sketch.poly({{-20, -30}, {20, -30}, {27, -15}, {-27, -15}}, hue::Slate);
    QPainterPath hull({-38, -28});
    hull.cubicTo({-62, -80}, {-60, -128}, {-38, -166});
    hull.lineTo(38, -166);
    hull.cubicTo({60, -128}, {62, -80}, {38, -28});
    hull.closeSubpath();
    hull.addEllipse(Porthole, 36, 36);
    sketch.shape(hull, hue::White);
    sketch.blob(
        {{-39, -164}, {-39, -164}, {-24, -192}, {0, -208}, {0, -208}, {24, -192}, {39, -164}, {39, -164}, {0, -158}},
        hue::Red);
    sketch.line({{-22, -173}, {-16, -185}, {-6, -194}}, 4, kit::tinted(hue::Red));
    sketch.poly({{-43, -41}, {43, -41}, {38, -28}, {-38, -28}}, hue::Blue);
    sketch.flatShape(star({0, -56}, 11), hue::Amber);
    QPainterPath frame = oval(Porthole, 42, 42);
    frame.addEllipse(Porthole, 35, 35);
    sketch.shape(frame, hue::Amber);
}

void drawRocket(const Sketch &sketch, Layer layer, double motion)
{
    const QPointF lift = rocketLift(motion);
    if (layer == Layer::Front) {
        sketch.placed(lift, 0, 1, [&] { drawRocketHull(sketch); });
        return;
    }
    kit::groundShadow(sketch, 78);
    sketch.flatDisc(Porthole + lift, 38, hue::Sky);
    sketch.line({Porthole + lift + QPointF(-22, -2), Porthole + lift + QPointF(0, -24)}, 6, hue::White);
    if (motion == 0)
        return;
    const double thrust = plateau(motion, 0, 1, 0.2);
    for (const double x : {-66.0, 66.0, -44.0, 44.0})
        sketch.disc({x * thrust, -6}, thrust * (12 + 3 * wave(motion, 8, x / 50)), hue::White);
    const QPointF nozzle = lift + QPointF(0, -18);
    const QPointF flame(0, thrust * (24 - lift.y() + 4 * wave(motion, 17)));
    sketch.blob({nozzle - QPointF(30, 0), nozzle + QPointF(30, 0), nozzle + flame, nozzle + flame}, hue::Orange);
    sketch.flatPoly({nozzle - QPointF(12, 0), nozzle + QPointF(12, 0), nozzle + flame * 0.7}, hue::Yellow);
}

RatFrame liftingOff(double time)
{
    const double motion = kit::during(std::fmod(time, 5), 0.6, 4.4);
    RatPose pose = kit::cheerful(RatPose::sitting(), plateau(motion, 0.25, 1, 0.1));
    pose.facing = 0.15;
    pose.turn = wave(time, 0.4);
    pose.nod = 50 * wave(time, 0.6);
    pose.eyesBulge = 0.7 * plateau(motion, 0, 0.4, 0.1);
    return {.pose = pose,
            .shift = QPointF(-1, -34) + rocketLift(motion),
            .size = 0.84,
            .toyMotion = motion,
            .isInsideItem = true};
}

constexpr std::array Adventures{
    ItemArt{ItemKind::Skateboard, kit::behindRat<drawSkateboard>, skating},
    ItemArt{ItemKind::Telescope, kit::behindRat<drawTelescope>, stargazing},
    ItemArt{ItemKind::Car, drawCar, driving},
    ItemArt{ItemKind::Castle, drawCastle, keepingWatch},
    ItemArt{ItemKind::Rocket, drawRocket, liftingOff},
};

} // namespace

std::span<const ItemArt> adventureArt()
{
    return Adventures;
}

} // namespace ratcade::pet
