#include "widgets/pet/art/head_painter.h"

#include "widgets/pet/art/coat_painter.h"
#include "widgets/pet/art/garment_hats.h"

#include <cmath>
#include <numbers>

namespace ratcade::pet {
namespace {

constexpr double SkullRadius = 33;
constexpr double SnoutLength = 70;
constexpr double KittenSnoutLength = 60;
constexpr QRgb EyeColour = 0x1c1220;
constexpr QRgb RedEyeColour = 0xd92b4b;
constexpr double DumboEarRadius = 27;
constexpr std::array Sides{-1.0, 1.0};

/// Radians by which the head is turned away from us.
double headYaw(const RatPose &pose)
{
    return pose.turn * pose.facing * std::numbers::pi / 2;
}

QTransform hatTransform(const RatPose &pose)
{
    return QTransform().rotate(-9 * std::sin(headYaw(pose))).translate(0, -27);
}

QPointF dumboEarCentre(const RatPose &pose, double side)
{
    const double yaw = headYaw(pose);
    return {side * 43 * std::cos(yaw) - 22 * std::pow(std::sin(yaw), 3), -9 + 14 * pose.earDroop};
}

/// Sets out from \a start toward \a tip, and curls up before it gets there.
QPainterPath curlyWhisker(QPointF start, QPointF tip)
{
    const QPointF reach = tip - start;
    QPainterPath whisker(start);
    whisker.cubicTo(start + reach * 0.5 + QPointF(0, 4), start + reach * 0.9, start + reach * 0.72 - QPointF(0, 6));
    whisker.quadTo(start + reach * 0.52 - QPointF(0, 8), start + reach * 0.58 - QPointF(0, 2));
    return whisker;
}

class Head
{
public:
    Head(QPainter &painter, const RatPose &pose, const RatLook &look)
        : m_painter(painter)
        , m_pose(pose)
        , m_look(look)
        , m_fur(coat::furAt(coat::Hood::Shoulders, look))
        , m_sine(std::sin(headYaw(pose)))
        , m_cosine(std::cos(headYaw(pose)))
        , m_nearSide(m_sine >= 0 ? -1 : 1)
        , m_snoutLength(look.stage == LifeStage::Kitten ? KittenSnoutLength : SnoutLength)
        , m_muzzle(project(m_snoutLength - 8, 0, -9 + 3 * pose.sniff))
    {
    }

    void paint() const
    {
        paintEar(-m_nearSide);
        paintEar(m_nearSide);
        paintWhiskers(-m_nearSide);
        paintFur();
        paintHat();
        for (const double side : Sides)
            paintEye(side);
        paintMouth();
        if (m_look.stage == LifeStage::Elder)
            paintSpectacles();
        paintNose();
        paintWhiskers(m_nearSide);
        if (std::abs(m_sine) < 0.5)
            paintWhiskers(-m_nearSide);
    }

private:
    /// We look down on the rat a little, so what points at us also points down.
    QPointF project(double ahead, double aside, double up) const
    {
        return {ahead * m_sine + aside * m_cosine, -up + ahead * m_cosine * 0.3};
    }

    bool isDarkCoat() const { return m_fur.lightnessF() < 0.4F; }

    bool hasDarkPoints() const { return coat::patternOf(m_look.style.marking).paws == coat::Paws::Dark; }

    const QColor &furRoundEyes() const
    {
        const bool isMasked = m_look.style.marking == coat::Marking::Masked;
        return isMasked ? m_look.markings : coat::furAt(coat::Hood::Crown, m_look);
    }

    bool isDarkRoundEyes() const { return furRoundEyes().lightnessF() < 0.4F; }

    /// How squarely a feature on \a side of the face is turned to us, from 0 to 1.
    double exposure(double side) const { return std::clamp(0.62 + 0.7 * m_cosine - 0.62 * side * m_sine, 0.0, 1.0); }

    void paintEar(double side) const
    {
        if (m_look.style.ears == coat::Ears::Dumbo) {
            paintDumboEar(side);
            return;
        }
        const double droop = m_pose.earDroop;
        const QColor skin = hasDarkPoints() ? mix(m_look.markings, RatSkin, 0.4) : QColor(RatSkin);
        const PainterScope scope(m_painter);
        m_painter.translate(
            project(-13 - 9 * droop, side * (31 + 10 * droop), 27 - 21 * droop + 9 * std::pow(m_sine, 8)));
        m_painter.rotate(side * m_cosine * (22 + 45 * droop) - m_sine * (12 + 30 * droop));
        const double width = (12.5 + 7.5 * exposure(side)) * (1 - 0.2 * droop);
        m_painter.fillPath(oval({}, width + RatOutline, 22 + RatOutline), m_look.outline);
        m_painter.fillPath(oval({}, width, 22), mix(coat::furAt(coat::Hood::Ears, m_look), skin, 0.2));
        m_painter.fillPath(oval({m_sine * 1.5, 1.5}, width - 4.5, 17), skin);
        m_painter.fillPath(oval({m_sine * 2.5, 7}, width * 0.46, 10),
                           mix(skin, hasDarkPoints() ? m_look.markings : QColor(RatDeepSkin), 0.65));
    }

    void paintDumboEar(double side) const
    {
        const QPointF centre = dumboEarCentre(m_pose, side);
        const QPointF inward(-side * m_cosine * 7 + m_sine * 3, 3);
        m_painter.fillPath(oval(centre, DumboEarRadius + RatOutline, DumboEarRadius + RatOutline), m_look.outline);
        m_painter.fillPath(oval(centre, DumboEarRadius, DumboEarRadius), mix(m_fur, RatSkin, 0.2));
        m_painter.fillPath(oval(centre + inward * 0.2, DumboEarRadius - 5, DumboEarRadius - 5), QColor(RatSkin));
        m_painter.fillPath(oval(centre + inward, 13, 13), mix(RatSkin, RatDeepSkin, 0.65));
    }

    void paintHat() const
    {
        if (const std::optional<Garment> hat = m_look.outfit[WornOn::Head]) {
            const PainterScope scope(m_painter);
            m_painter.setTransform(hatTransform(m_pose), true);
            paintHeadwear(Sketch(m_painter), *hat, m_sine);
        }
    }

    void paintFur() const
    {
        const Capsule skull{{}, SkullRadius, m_muzzle, 10, 0.8};
        const Capsule cheeks{project(4, -12, -9), 25, project(4, 12, -9), 25};
        const Capsule chin{project(10, 0, -13), 19, m_muzzle + QPointF(-15 * m_sine, 8 + 8 * m_pose.mouthOpen), 9};
        const QPointF crown = project(0, 0, SkullRadius - 3);
        const Capsule tuft{crown, 5, crown + QPointF(-6 * m_sine - 3, -10), 0.5};
        const Capsule smallTuft{crown + QPointF(5, 0), 4, crown + QPointF(6 - 5 * m_sine, -8), 0.5};
        const auto surface = coat::Surface::ofSkull(skull, m_sine, m_cosine);
        const bool hasTuft = !m_look.outfit[WornOn::Head] && m_look.style.texture == coat::Texture::Smooth;
        if (hasTuft) {
            for (const Capsule &hair : {tuft, smallTuft})
                m_painter.fillPath(hair.path(RatOutline), m_look.outline);
        }
        coat::paintOutline(m_painter, {skull, cheeks, chin}, surface, coat::Area::Face, m_look);
        for (const Capsule &part : {skull, cheeks, chin})
            m_painter.fillPath(part.path(), m_fur);
        if (hasTuft) {
            for (const Capsule &hair : {tuft, smallTuft})
                m_painter.fillPath(hair.path(), coat::furAt(coat::Hood::Crown, m_look));
        }

        const bool isPaleMuzzled =
            coat::patternOf(m_look.style.marking).hasBib || m_look.style.marking == coat::Marking::Blazed;
        const QColor muzzle = mix(m_fur, m_look.belly, isPaleMuzzled ? 0.72 : 0.3);
        m_painter.fillPath(Capsule{project(19, 0, -17), 13.5, chin.to, chin.toRadius}.path(), muzzle);
        m_painter.fillPath(Capsule{project(m_snoutLength * 0.52, 0, -11), 13.5, m_muzzle, skull.toRadius}.path(),
                           muzzle);
        coat::paintArea(m_painter, surface, coat::Area::Face, m_look);
        paintBlush();
    }

    void paintBlush() const
    {
        for (const double side : Sides) {
            const double glow = (0.3 + 0.5 * m_pose.delight) * (1 - 0.7 * m_pose.worry);
            // The far cheek would glow through a dark nose.
            if (exposure(side) > 0.75 && (!hasDarkPoints() || side * m_sine <= 0.2))
                m_painter.fillPath(oval(project(13, side * 25, -9), 7, 4.4), mix(m_fur, 0xff8c9e, glow));
        }
    }

    void paintEye(double side) const
    {
        const double shown = exposure(side);
        if (shown < 0.25)
            return;
        const PainterScope scope(m_painter);
        m_painter.translate(project(23, side * 17.5, 7));
        const double size = 1 + 0.32 * m_pose.eyesBulge;
        m_painter.scale(size * std::sqrt(shown), size);

        if (m_pose.eyesOpen < 0.25) {
            const double arch = 6 - 14 * m_pose.delight;
            m_painter.strokePath(curve({-6.5, 1.5}, {0, 1.5 + arch}, {6.5, 1.5}),
                                 roundPen(isDarkRoundEyes() ? m_look.belly : QColor(EyeColour), 2.8));
        } else {
            const double height = 8.2 * m_pose.eyesOpen;
            const QPointF centre = QPointF(0, (8.2 - height) * 0.5) + m_pose.gaze * 1.6;
            m_painter.fillPath(oval(centre, 8.3, height + 1.3), mix(furRoundEyes(), m_look.belly, 0.45));
            m_painter.fillPath(oval(centre, 7, height), QColor(EyeColour));
            if (m_look.style.eyes == coat::Eyes::Red || (m_look.style.eyes == coat::Eyes::Odd && side < 0))
                m_painter.fillPath(oval(centre, 6, height * 0.87), QColor(RedEyeColour));
            m_painter.fillPath(oval(centre + QPointF(-2, -height * 0.38) + m_pose.gaze, 2.8, height * 0.35), Qt::white);
            m_painter.fillPath(oval(centre + QPointF(2.6, height * 0.42), 1.3, 1.3), withAlpha(Qt::white, 0.75));
        }
        if (m_look.stage == LifeStage::Elder)
            paintBushyBrow(side);
        else if (m_pose.worry > 0.05)
            paintLine(m_painter, {side * 7, -9}, {-side * 4, -10 - 5 * m_pose.worry},
                      withAlpha(isDarkRoundEyes() ? m_look.belly : m_look.outline, m_pose.worry), 2.4);
    }

    void paintBushyBrow(double side) const
    {
        paintJoined(m_painter, {{{-side * 3, -14 - 4 * m_pose.worry}, 3.4, {side * 12, -10}, 1, 1}}, Qt::white, 1.2,
                    m_look.outline);
    }

    void paintSpectacles() const
    {
        const auto lens = [this](double side) { return project(42, side * 13, 5); };
        const double width = 5 + 4.5 * m_cosine;
        QPainterPath rims;
        for (const double side : Sides)
            rims.addEllipse(lens(side), width, 8.5);
        rims.moveTo(lens(-1) + QPointF(width, -2));
        rims.lineTo(lens(1) - QPointF(width, 2));
        m_painter.strokePath(rims, QPen(QColor(0xc98a14), 2));
    }

    void paintMouth() const
    {
        const QPointF lip = m_muzzle + QPointF(-5 * m_sine, 5.5 + 2 * std::abs(m_sine));
        const double frown = m_pose.worry;
        const auto corner = [&](double side) {
            const bool isNear = side * m_sine < 0;
            const double reach = isNear ? 12 + 15 * std::abs(m_sine) : 12 * std::max(1 - 1.5 * std::abs(m_sine), 0.0);
            return lip + QPointF(side * reach, -reach * (0.28 - 0.42 * frown));
        };
        const auto upperLip = [&](double side) {
            return curve(lip, (lip + corner(side)) / 2 + QPointF(0, 6 - 10 * frown), corner(side));
        };

        if (const double open = m_pose.mouthOpen; open > 0.08) {
            const QPointF middle = lip + QPointF(-7 * m_sine, 2 + 4 * open);
            m_painter.fillPath(oval(middle, 8, 2 + 6.5 * open), QColor(0x73243c));
            m_painter.fillPath(oval(middle + QPointF(0, 4 * open), 5.2, 3.6 * open), QColor(RatDeepSkin));
        }
        if (frown < 0.5 || m_pose.mouthOpen > 0.1) {
            const QPointF teeth = lip + QPointF(-2.5 * m_sine, 0);
            m_painter.fillPath(roundedBox({teeth + QPointF(-4.6, 0), QSizeF(9.2, 7.6)}, 2.4), m_look.outline);
            for (const double left : {-3.4, 0.4})
                m_painter.fillRect(QRectF(teeth + QPointF(left, 1.4), QSizeF(3, 4.9)), Qt::white);
        }
        QPainterPath lips = upperLip(-1);
        lips.addPath(upperLip(1));
        m_painter.strokePath(lips, roundPen(m_look.outline, 2));
    }

    void paintNose() const
    {
        const QPointF nose = project(m_snoutLength - 1, 0, -4 + 5 * m_pose.sniff);
        m_painter.fillPath(oval(nose, 8.8, 7.4), m_look.outline);
        m_painter.fillPath(oval(nose, 6.8, 5.4), QColor(0xf78da3));
        m_painter.fillPath(oval(nose + QPointF(-1.6, -1.9), 2.5, 1.5), withAlpha(Qt::white, 0.75));
    }

    void paintWhiskers(double side) const
    {
        const QPointF root = project(m_snoutLength - 15, side * 10, -9 + 2 * m_pose.sniff);
        const double spread = 10 + 5 * m_pose.sniff;
        const double sag = 14 * m_pose.earDroop;
        const double reach = side * (30 + 16 * m_cosine);
        const bool hasCurlyWhiskers =
            m_look.style.texture != coat::Texture::Smooth && m_look.style.texture != coat::Texture::Long;
        QPainterPath whiskers;
        for (const double row : {-1.0, 0.0, 1.0}) {
            const QPointF start = root + QPointF(0, row * 2.5);
            const QPointF bend = start + QPointF(reach * 0.55, row * spread * 0.4 - 3);
            const QPointF tip = start + QPointF(reach * (1 - 0.08 * row * row), row * spread + 4 + sag);
            whiskers.addPath(hasCurlyWhiskers ? curlyWhisker(start, tip) : curve(start, bend, tip));
        }
        m_painter.strokePath(whiskers, QPen(isDarkCoat() ? QColor(0x9d93a6) : m_look.outline, 0.9));
    }

    QPainter &m_painter;
    const RatPose &m_pose;
    const RatLook &m_look;
    const QColor &m_fur;
    double m_sine;
    double m_cosine;
    double m_nearSide;
    double m_snoutLength;
    QPointF m_muzzle;
};

} // namespace

void paintHead(QPainter &painter, const RatPose &pose, const RatLook &look)
{
    Head(painter, pose, look).paint();
}

QRectF headExtrasExtent(const RatPose &pose, const RatLook &look)
{
    QRectF extent;
    if (const std::optional<Garment> hat = look.outfit[WornOn::Head])
        extent = hatTransform(pose).mapRect(headwearExtent(*hat));
    if (look.style.ears == coat::Ears::Dumbo) {
        for (const double side : Sides)
            extent |= squareAround(dumboEarCentre(pose, side), DumboEarRadius + RatOutline + 1);
    }
    return extent;
}

} // namespace ratcade::pet
