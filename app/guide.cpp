#include "app/guide.h"

#include "app/arcade.h"
#include "app/tab.h"
#include "widgets/common/bubble.h"

#include <QEvent>
#include <QTabBar>

using namespace Qt::StringLiterals;

namespace ratcade {

Guide::Guide(Arcade &arcade, QWidget &content, QTabBar &tabs)
    : QObject(&content)
    , m_arcade(arcade)
    , m_content(content)
    , m_tabs(tabs)
    , m_shop(content.findChild<QWidget *>(u"shop"_s))
    , m_middleToy(content.findChild<QWidget *>(u"buyToy1"_s))
    , m_play(content.findChild<QWidget *>(u"play"_s))
    , m_careTip(content.findChild<QWidget *>(u"careTip"_s))
    , m_bubble(new Bubble("hint", &content))
{
    for (QWidget *watched : {&content, m_shop, m_middleToy, m_play, m_careTip})
        watched->installEventFilter(this);
    connect(&arcade.achievements(), &Achievements::awarded, this, &Guide::showHintSoon);
    connect(&arcade.care(), &pet::Care::changed, this, &Guide::showHintSoon);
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

void Guide::showHint()
{
    const auto pointAt = [this](const QWidget *target, const QString &text) {
        // From above the whole panel, whose heading must stay readable.
        const QPoint corner(target->mapTo(&m_content, QPoint()).x(),
                            target->parentWidget()->mapTo(&m_content, QPoint()).y());
        m_bubble->showAt(text, {corner, target->size()}, Bubble::Side::Above);
    };
    const Achievements &earned = m_arcade.achievements();
    const std::optional<pet::Rat> &rat = m_arcade.care().rat();
    const bool isWanted = m_isEnabled && m_arcade.care().hasLivingRat();
    const bool canBuyFirstToy = !earned.has(Achievement::FirstToy) && m_arcade.wallet().canAfford(pet::ToyPrice);
    const auto hasPlayed = [](const pet::DiaryEntry &day) {
        return day.action == pet::Action::Play || day.action == pet::Action::BuyAndPlay;
    };

    if (isWanted && canBuyFirstToy && m_shop->isVisible()) {
        pointAt(m_shop, tr("Stroke your rat to say hello. Then buy it a toy here."));
    } else if (isWanted && canBuyFirstToy && m_middleToy->isVisible()) {
        pointAt(m_middleToy, tr("Pick any one."));
    } else if (!isWanted || earned.has(Achievement::PocketMoney) || !m_shop->isVisible() || m_careTip->isVisible()) {
        m_bubble->hide();
    } else if (!rat->toys.isEmpty() && std::ranges::none_of(rat->diary, hasPlayed)) {
        pointAt(m_play, tr("Play together. It cheers your rat up, and pays a prize."));
    } else {
        const QRect tab = m_tabs.tabRect(static_cast<int>(Tab::Breakout));
        m_bubble->showAt(tr("Finish a game in the arcade to win money for your rat."),
                         tab.translated(m_tabs.mapTo(&m_content, QPoint())), Bubble::Side::Below);
    }
}

} // namespace ratcade
