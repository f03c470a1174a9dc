#include "app/guide.h"

#include "app/arcade.h"
#include "app/tab.h"
#include "widgets/controls/bubble.h"
#include "widgets/pet/pet_page.h"

#include <QEvent>
#include <QTabBar>

namespace ratcade {

Guide::Guide(Arcade &arcade, QWidget &content, QTabBar &tabs, QWidget &notice)
    : QObject(&content)
    , m_arcade(arcade)
    , m_content(content)
    , m_tabs(tabs)
    , m_notice(notice)
    , m_bubble(new Bubble("hint", &content))
{
    content.installEventFilter(this);
    notice.installEventFilter(this);
    connect(&tabs, &QTabBar::currentChanged, this, &Guide::showHintSoon);
    connect(&arcade.achievements(), &Achievements::awarded, this, &Guide::showHintSoon);
    connect(&arcade.care(), &pet::Care::changed, this, &Guide::showHintSoon);
}

void Guide::follow(const pet::PetPage &page)
{
    connect(&page, &pet::PetPage::hintTargetsChanged, this, [this, &page] { setTargets(page.hintTargets()); });
    setTargets(page.hintTargets());
}

void Guide::setEnabled(bool isEnabled)
{
    m_isEnabled = isEnabled;
    showHintSoon();
}

bool Guide::eventFilter(QObject * /*watched*/, QEvent *event)
{
    constexpr std::array Triggers{QEvent::Show, QEvent::Hide, QEvent::Move, QEvent::Resize, QEvent::LanguageChange};
    if (std::ranges::find(Triggers, event->type()) != Triggers.end())
        showHintSoon();
    return false;
}

/// After the layouts have put its target in place.
void Guide::showHintSoon()
{
    QMetaObject::invokeMethod(this, &Guide::showHint, Qt::QueuedConnection);
}

void Guide::setTargets(const std::optional<pet::HintTargets> &targets)
{
    m_targets = targets;
    if (!targets)
        return;
    for (QWidget *target : {targets->shop, targets->play, targets->toyForSale, targets->careTip, targets->moment})
        target->installEventFilter(this);
    showHintSoon();
}

void Guide::showHint()
{
    if (!m_targets)
        return;
    const auto [shop, play, toyForSale, careTip, moment, cage] = *m_targets;
    const QRect lane(cage->mapTo(&m_content, QPoint()), cage->size()); // clear of the buttons beside the cage
    const auto pointAt = [this, lane](const QWidget *target, const QString &text) {
        // From above the whole panel, whose heading must stay readable.
        const QPoint corner(target->mapTo(&m_content, QPoint()).x(),
                            target->parentWidget()->mapTo(&m_content, QPoint()).y());
        m_bubble->showAt(text, {corner, target->size()}, Bubble::Side::Above, lane);
    };
    const Achievements &earned = m_arcade.achievements();
    const std::optional<pet::Rat> &rat = m_arcade.care().rat();
    // An ill rat needs the vet, and a toy or a game could be the end of it.
    const bool isWanted = m_isEnabled && !moment->isVisible() && m_arcade.care().hasLivingRat() &&
                          pet::moodOf(rat->stats) != pet::Mood::Ill;
    const bool canBuyFirstToy = !earned.has(Achievement::FirstToy) && m_arcade.wallet().canAfford(pet::ToyPrice);
    const bool isLearning =
        isWanted && !earned.has(Achievement::PocketMoney) && shop->isVisible() && !careTip->isVisible();
    const auto hasPlayed = [](const pet::DiaryEntry &day) {
        return day.action == pet::Action::Play || day.action == pet::Action::BuyAndPlay;
    };

    if (isWanted && canBuyFirstToy && shop->isVisible()) {
        pointAt(shop, tr("Stroke your rat to say hello. Then buy it a toy here."));
    } else if (isWanted && canBuyFirstToy && toyForSale->isVisible()) {
        pointAt(toyForSale, tr("Pick any one."));
    } else if (isLearning && !rat->toys.isEmpty() && std::ranges::none_of(rat->diary, hasPlayed)) {
        pointAt(play, tr("Play together. It cheers your rat up, and pays a prize."));
    } else if (isLearning && !m_notice.isVisible()) {
        const QRect tab = m_tabs.tabRect(positionOf(Tab::Breakout));
        m_bubble->showAt(tr("Finish a game in the arcade to win money for your rat."),
                         tab.translated(m_tabs.mapTo(&m_content, QPoint())), Bubble::Side::Below);
    } else {
        m_bubble->hide();
    }
}

} // namespace ratcade
