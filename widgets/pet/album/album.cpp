#include "widgets/pet/album/album.h"

#include "model/pet/care.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/focus.h"
#include "widgets/controls/picture_list.h"
#include "widgets/pet/album/diary_page.h"
#include "widgets/pet/album/scrapbook_page.h"
#include "widgets/pet/art/rat_painter.h"
#include "widgets/theme/format.h"
#include "widgets/theme/theme.h"

#include <QStackedLayout>
#include <QTabBar>

namespace ratcade::pet {

Album::Album(const Care &care, QWidget *achievementPage, QWidget *parent)
    : ClosableCard(parent)
    , m_care(care)
    , m_tabs(named("albumTabs", new QTabBar))
    , m_close(makeButton("closeAlbum"))
    , m_achievementPage(achievementPage)
    , m_ratList(named("earlierRats", makeRatList()))
{
    auto *pages = new QStackedLayout;
    setLayout(column({row({{m_tabs, 1}, m_close}), {pages, 1}}));
    for (QWidget *page :
         std::initializer_list<QWidget *>{new DiaryPage(care), new ScrapbookPage(care), m_achievementPage, m_ratList}) {
        pages->addWidget(page);
        m_tabs->addTab({});
    }
    setTextStyle(m_tabs, TextStyle::Strong);
    m_tabs->setExpanding(false);
    setFirstFocus(this, m_tabs);

    connect(m_tabs, &QTabBar::currentChanged, pages, &QStackedLayout::setCurrentIndex);
    connect(m_close, &QPushButton::clicked, this, &Album::closed);
    connect(&care, &Care::changed, this, &Album::refresh);
    connect(achievementPage, &QWidget::windowTitleChanged, this, &Album::refresh);
    refresh();
}

void Album::refresh()
{
    const QStringList titles{tr("Diary"), tr("Scrapbook"), m_achievementPage->windowTitle(), tr("Earlier rats")};
    for (int index = 0; index < titles.size(); ++index)
        m_tabs->setTabText(index, titles[index]);
    m_tabs->setAccessibleName(tr("Album"));
    m_ratList->setAccessibleName(titles.last());
    m_close->setText(tr("Back"));
    m_ratList->showRows(m_care.household().earlierRats.size(),
                        tr("Every rat that you have cared for will be remembered here."));
}

PictureList *Album::makeRatList()
{
    auto *list = new PictureList(
        [this](int row) {
            const QList<EarlierRat> &rats = m_care.household().earlierRats;
            const EarlierRat &rat = rats[rats.size() - 1 - row];
            const bool movedOut = rat.ending == Ending::OutOfMoney;
            const QStringList lines{tr("You had %Ln day(s) together.", nullptr, rat.age),
                                    tr("Your bond grew to %L1.").arg(rat.bond),
                                    movedOut ? tr("Lives happily at Randy’s now.") : tr("Sleeps beyond the rainbow.")};
            const RatPose pose = movedOut ? RatPose::showing(Mood::Joyful) : RatPose::curledUp();
            return ListEntry{rat.name, lines.join(u'\n'), ratPicture(RatLook::of(rat.breed, stageAt(rat.age)), pose)};
        },
        4, 1.4);
    list->setColumnWidth(PictureList::UsualColumnWidth * 3 / 2);
    return list;
}

} // namespace ratcade::pet
