#include "widgets/pet/album/album.h"

#include "model/pet/pet_world.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/focus.h"
#include "widgets/controls/picture_list.h"
#include "widgets/pet/album/diary_page.h"
#include "widgets/pet/album/scrapbook_page.h"
#include "widgets/pet/art/rat_painter.h"
#include "widgets/theme/format.h"
#include "widgets/theme/theme.h"

#include "widgets/pet/album/photo_page.h"
#include <QTabBar>

namespace ratcade::pet {

Album::Album(PetWorld &world, QWidget *achievementPage, QWidget *parent)
    : ClosableCard(parent)
    , m_care(world.care())
    , m_tabs(named("albumTabs", new QTabBar))
    , m_close(makeButton("closeAlbum"))
    , m_achievementPage(achievementPage)
    , m_ratList(named("earlierRats", makeRatList()))
{
    // A QStackedLayout would measure the hidden pages too, each time the album opens.
    QBoxLayout *pages = column({});
    setLayout(column({row({{m_tabs, 1}, m_close}), {pages, 1}}));
    for (QWidget *page :
         std::initializer_list<QWidget *>{new DiaryPage(m_care), new ScrapbookPage(m_care), m_achievementPage,
                                          m_ratList, new PhotoPage(world.photos())}) {
        pages->addWidget(page);
        page->setVisible(pages->count() == 1);
        m_tabs->addTab({});
    }
    followScale(m_tabs, [this] {
        m_tabs->setFont(fontFor(Scale::current().isCramped() ? TextStyle::Body : TextStyle::Strong));
    });
    m_tabs->setExpanding(false);
    setFirstFocus(this, m_tabs);

    connect(m_tabs, &QTabBar::currentChanged, pages, [pages](int current) {
        for (int index = 0; index < pages->count(); ++index)
            pages->itemAt(index)->widget()->hide();
        pages->itemAt(current)->widget()->show();
    });
    connect(m_close, &QPushButton::clicked, this, &Album::closed);
    connect(&m_care, &Care::changed, this, &Album::refresh);
    connect(achievementPage, &QWidget::windowTitleChanged, this, &Album::refresh);
    refresh();
}

void Album::refresh()
{
    const QStringList titles{tr("Diary"), tr("Scrapbook"), m_achievementPage->windowTitle(), tr("Earlier rats"),
                             tr("Photos")};
    for (int index = 0; index < titles.size(); ++index)
        m_tabs->setTabText(index, titles[index]);
    m_tabs->setAccessibleName(tr("Album"));
    m_ratList->setAccessibleName(tr("Earlier rats"));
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
            const EnumMap<Ending, QString> fates{{Ending::OutOfHealth, tr("Sleeps beyond the rainbow.")},
                                                 {Ending::OutOfMoney, tr("Lives happily at Randy’s now.")},
                                                 {Ending::Rehomed, tr("Has found another home.")},
                                                 {Ending::Retired, tr("Has retired, and comes to visit.")}};
            const QStringList lines{tr("You had %Ln day(s) together.", nullptr, rat.age),
                                    tr("Your bond grew to %L1.").arg(rat.bond), fates[rat.ending]};
            const RatPose pose =
                rat.ending == Ending::OutOfHealth ? RatPose::curledUp() : RatPose::showing(Mood::Joyful);
            return ListEntry{rat.name, lines.join(u'\n'), ratPicture(RatLook::of(RatProfile::of(rat)), pose)};
        },
        4, 1.4);
    list->setColumnWidth(PictureList::UsualColumnWidth * 3 / 2);
    return list;
}

} // namespace ratcade::pet
