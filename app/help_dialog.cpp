#include "app/help_dialog.h"

#include "app/tab_labels.h"
#include "model/breakout/rules.h"
#include "model/pet/day.h"
#include "model/rps/series.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/view.h"
#include "widgets/theme/format.h"
#include "widgets/theme/theme.h"

#include <QTabBar>
#include <QTabWidget>
#include <QTextEdit>

namespace ratcade {
namespace {

constexpr QSize InitialSize(660, 500);

/// It has a caret, so that a screen reader can go through it line by line.
QWidget *pageOf(const QString &name, const QStringList &paragraphs)
{
    auto *page = new QTextEdit;
    page->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    page->setAccessibleName(name);
    page->setTabChangesFocus(true);
    page->setFrameShape(QFrame::NoFrame);
    setTextStyle(page, TextStyle::Body);
    page->document()->setDocumentMargin(2);
    page->setPlainText(paragraphs.join(u'\n'));

    QTextBlockFormat spaced;
    spaced.setBottomMargin(scaledWithText(Gap));
    QTextCursor all(page->document());
    all.select(QTextCursor::Document);
    all.mergeBlockFormat(spaced);
    return page;
}

} // namespace

HelpDialog::HelpDialog(Tab first, QWidget *parent)
    : QDialog(parent)
{
    setWindowTitle(tr("How to Play"));
    auto *tabs = new QTabWidget;
    tabs->setDocumentMode(true);
    setTextStyle(tabs->tabBar(), TextStyle::Strong);
    for (const auto &[tab, rules] :
         {std::pair(Tab::Pet, petRules()), std::pair(Tab::Breakout, breakoutRules()), std::pair(Tab::Rps, rpsRules())})
        tabs->addTab(cardAround(pageOf(TabLabels::title(tab), rules)), TabLabels::icon(tab), TabLabels::title(tab));
    tabs->tabBar()->setAccessibleName(windowTitle());
    tabs->setCurrentIndex(static_cast<int>(first));

    QPushButton *close = makeButton("closeHelp");
    close->setText(tr("Back"));
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    setLayout(column({tabs, row({Stretch(), close})}));
    setPadding(this, {PageMargin, PageMargin, PageMargin, PageMargin});
    resize(dialogSize(InitialSize, *parent));
}

QStringList HelpDialog::petRules()
{
    using namespace pet;
    return {
        tr("Adopt a rat and keep it fed and happy. A meal, a game, a new toy or a rest takes a day. Time stands still "
           "while you are away."),
        tr("A meal costs %1 and lowers hunger by %2. A toy costs %3. Playing with a toy raises happiness by %4 and "
           "earns %5, or %6 if you win.")
            .arg(Format::money(FoodPrice), Format::number(-MealEffect.hunger), Format::money(ToyPrice),
                 Format::number(PlayEffect.happiness), Format::money(PlayPrize), Format::money(WinPrize)),
        tr("Every night, hunger rises by %1, happiness falls by %2, and fresh bedding costs %3.")
            .arg(Format::number(NightEffect.hunger), Format::number(-NightEffect.happiness),
                 Format::money(BeddingPrice)),
        tr("Then health falls if hunger is over %L1 or happiness is under %L2. It rises if hunger is under %L3 and "
           "happiness is over %L4.")
            .arg(HungryAbove)
            .arg(SadBelow)
            .arg(FedBelow)
            .arg(HappyAbove),
        tr("The game ends when health or money runs out, but you are always warned first. Buy a toy early, then play "
           "twice for every meal, and your rat will thrive."),
        tr("In the cage, click the bowl to feed and a toy to play. Move the pointer to and fro over your rat to stroke "
           "it."),
        tr("Every day that ends fed and happy strengthens your bond, and your rat learns tricks as it grows. Treats, "
           "tricks and decor take no day."),
        tr("The buttons beside the cage open up one by one, and none of them takes a day. A surprise waits there on "
           "every "
           "real day that you come."),
        tr("With several rats, click one to care for it. A meal is for all of them, and a game cheers the others a "
           "little "
           "too. A rat whose health runs out then leaves for another home."),
    };
}

QStringList HelpDialog::breakoutRules()
{
    using namespace breakout;
    return {
        tr("Break every brick with the ball. You have three turns, and a turn ends when the ball gets past the "
           "paddle."),
        tr("Click or press Space to launch the ball. Move the paddle with the mouse or the arrow keys. The nearer to "
           "its end the ball lands, the more it bounces to that side."),
        tr("Higher bricks score more. Dig a tunnel and break out above the wall, and the ball does the work for you."),
        tr("Arcade levels add power-ups and new kinds of brick. Besides our own levels, Ratcade plays the packs of "
           "LBreakout and KBreakout: drop one on the window."),
        tr("The world map leads through sixty levels. Each has three stars, and stars open its side paths. Beside the "
           "map are runs with upgrades, bonus games, more players and the controls."),
        tr("Before a launch, the wheel aims the ball. Hold the middle button to speed the game up."),
        tr("To draw levels of your own, choose “Make your own levels” among the arcade levels. Saved packs are listed "
           "there, and the File button writes a copy to share."),
        tr("P, Esc or a right click pauses, and so does leaving the game."),
        tr("A finished game pays %1 for every %Ln brick(s). Clear the wall, and that is doubled.", nullptr,
           BricksPerPrize)
            .arg(Format::money(BrickPrize)),
    };
}

QStringList HelpDialog::rpsRules()
{
    return {
        tr("Rock smashes scissors, scissors cut paper, and paper smothers rock. Whoever wins more games takes the "
           "series."),
        tr("Your opponent always chooses before you do, and sees only the games that are over. The computer throws at "
           "random, eleven characters have a habit to find, and the Mind Reader finds yours."),
        tr("Climb the ladder to win trophies for the cage. Name a habit after you have used it, and it goes in your "
           "notebook."),
        tr("Click a hand, press the number on its button, or type the word and press Enter."),
        tr("Each game that you win pays %1. Take the series, and that is doubled.")
            .arg(Format::money(rps::Series::PrizePerWin)),
    };
}

} // namespace ratcade
