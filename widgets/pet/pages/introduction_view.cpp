#include "widgets/pet/pages/introduction_view.h"

#include "widgets/controls/accessibility.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/focus.h"
#include "widgets/controls/label.h"
#include "widgets/controls/picture_button.h"
#include "widgets/pet/art/pet_symbols.h"
#include "widgets/pet/art/prop_painter.h"
#include "widgets/pet/pages/illustrated_panel.h"
#include "widgets/pet/scene/staging.h"
#include "widgets/theme/animation_clock.h"
#include "widgets/theme/format.h"

namespace ratcade::pet {

IntroductionView::IntroductionView(const AnimationClock &clock, QWidget *parent)
    : View(parent)
    , m_clock(clock)
    , m_ticker(new Ticker(clock, *this))
    , m_tub(new PictureView(vignette([this](const Sketch &sketch) { paintTub(sketch); })))
    , m_sign(named("introductionSign", new FittedLabel(TextStyle::Strong, Tone::Normal, Label::Align::Centre)))
    , m_advice(named("introductionAdvice", new FittedLabel(TextStyle::Body, Tone::Accent, Label::Align::Centre)))
    , m_responses{{makeButton("giveSpace", paintRestSymbol), makeButton("offerTreat", treatPicture(Treat::Peas)),
                   makeButton("letSniff", paintBondSymbol)}}
    , m_goHome(makeButton("takeMateHome", ButtonRole::Primary))
{
    // Fixed heights keep the buttons from moving under the pointer.
    m_sign->setLineCount(2);
    m_advice->setLineCount(2);
    QBoxLayout *responses = column({}, Gap / 2);
    for (const Response response : EnumValues<Response>) {
        responses->addWidget(m_responses[response]);
        connect(m_responses[response], &QPushButton::clicked, this, [this, response] { respond(response); });
    }
    responses->addWidget(m_goHome);
    setLayout(row({new IllustratedPanel(m_tub, column({Stretch(), m_sign, m_advice, responses, Stretch()}, Gap / 2),
                                        responses)}));
    connect(m_goHome, &QPushButton::clicked, this, [this] { emit finished(m_introduction.friendship()); });
    connect(m_ticker, &Ticker::ticked, this, [this](double seconds) {
        constexpr double StepsPerSecond = 2;
        m_seconds += seconds;
        m_shownSteps = std::min<double>(m_shownSteps + seconds * StepsPerSecond, m_introduction.stepsTaken());
        m_tub->update();
    });
    connect(&clock, &AnimationClock::reducedChanged, this, &IntroductionView::refresh);
}

void IntroductionView::start(const Rat &resident, const RatProfile &newcomer, Seed seed)
{
    m_introduction = Introduction(seed);
    m_residentName = resident.name;
    m_resident = RatLook::of(resident);
    m_newcomer = RatLook::of(newcomer);
    m_hasSlipped = false;
    m_shownSteps = 0;
    m_seconds = 2;
    refresh();
}

void IntroductionView::refresh()
{
    const EnumMap<Sign, QString> signs{{Sign::Bristling, tr("%1 stands tall, with fur on end.")},
                                       {Sign::Shy, tr("%1 hides behind both paws.")},
                                       {Sign::Curious, tr("%1 stretches forward, whiskers twitching.")}};
    const EnumMap<Sign, QString> advice{{Sign::Bristling, tr("“A cross rat needs room,” says Randy.")},
                                        {Sign::Shy, tr("“A shy rat comes out for food,” says Randy.")},
                                        {Sign::Curious, tr("“A curious rat wants a sniff,” says Randy.")}};
    const EnumMap<Response, QString> labels{{Response::GiveSpace, tr("Give them space")},
                                            {Response::OfferTreat, tr("Scatter peas")},
                                            {Response::LetSniff, tr("Let them sniff")}};
    const bool isOver = m_introduction.isOver();
    m_sign->setText((isOver ? tr("Nose to nose! %1 has a new mate.") : signs[m_introduction.sign()])
                        .arg(Format::isolated(m_residentName)));
    m_advice->setText(m_hasSlipped ? advice[m_introduction.sign()] : QString());
    m_goHome->setText(tr("Take them home"));
    m_goHome->setVisible(isOver);
    setFirstFocus(this, isOver ? m_goHome : m_responses.front());
    if (isOver && isVisible())
        giveFocus(this);
    for (const Response response : EnumValues<Response>) {
        m_responses[response]->setText(labels[response]);
        m_responses[response]->setVisible(!isOver);
    }
    announce(*this, {m_sign, m_advice});

    constexpr double FramesPerSecond = 15;
    if (m_clock.isReduced()) {
        m_ticker->stop();
        m_shownSteps = m_introduction.stepsTaken();
    } else {
        m_ticker->run(FramesPerSecond);
    }
    m_tub->update();
}

void IntroductionView::respond(Response response)
{
    m_hasSlipped = !m_introduction.respond(response);
    refresh();
}

void IntroductionView::paintTub(const Sketch &sketch) const
{
    using enum Behaviour;
    constexpr EnumMap<Sign, Behaviour> Postures{{Sign::Bristling, Box}, {Sign::Shy, Wince}, {Sign::Curious, Sniff}};
    const double apart = std::lerp(195, 104, m_shownSteps / Introduction::Steps);
    const bool isWalking = m_shownSteps < m_introduction.stepsTaken();
    const auto unlessMoving = [&](Behaviour posture) {
        const Behaviour standing = m_introduction.isOver() ? Nuzzle : posture;
        return isWalking ? Walk : standing;
    };
    paintSetting(sketch, Setting::Bathtub);
    const QPointF middle(VignetteBox.center().x(), VignetteGround);
    paintActing(sketch, middle - QPointF(apart, 0), 0.88, m_resident, {unlessMoving(Postures[m_introduction.sign()])},
                m_seconds);
    paintActing(sketch, middle + QPointF(apart, 0), 0.88, m_newcomer, {.behaviour = unlessMoving(Sit), .facing = -1},
                m_seconds);
}

} // namespace ratcade::pet
