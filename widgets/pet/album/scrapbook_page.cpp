#include "widgets/pet/album/scrapbook_page.h"

#include "model/common/typed_text.h"
#include "model/pet/care.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/label.h"
#include "widgets/controls/picture_list.h"
#include "widgets/pet/stories/story_words.h"

#include "widgets/controls/picture_button.h"
#include "widgets/pet/stories/story_pictures.h"
#include <QClipboard>
#include <QGuiApplication>

using namespace Qt::StringLiterals;

namespace ratcade::pet {

ScrapbookPage::ScrapbookPage(const Care &care, QWidget *parent)
    : View(parent)
    , m_care(care)
    , m_list(named("scrapbook", new PictureList(
                                    [this](int row) {
                                        return ListEntry{StoryWords::title(storyAt(row).plot),
                                                         tr("Story %L1").arg(m_care.household().scrapbook.size() - row),
                                                         pictureAt(row)};
                                    },
                                    1, 1.6)))
    , m_reader(new QWidget)
    , m_picture(new PictureView)
    , m_title(new Label(TextStyle::Title, Tone::Accent))
    , m_text(named("keptStory", new Label(TextStyle::Reading)))
    , m_copy(makeButton("copyStory", ButtonRole::Primary))
{
    m_text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_list->setSelectionMode(QAbstractItemView::SingleSelection);
    m_reader->setLayout(column({{m_picture, 1}, m_title, m_text, row({Stretch(), m_copy})}));
    setPadding(m_reader, {Gap, Gap, 0, 0});
    setLayout(row({{m_list, 1}, {m_reader, 2}}));

    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this, &ScrapbookPage::showStory);
    connect(m_copy, &QPushButton::clicked, this, &ScrapbookPage::copyStory);
    connect(&care, &Care::changed, this, &ScrapbookPage::refresh);
    refresh();
}

void ScrapbookPage::refresh()
{
    const auto count = static_cast<int>(m_care.household().scrapbook.size());
    const int row = count == m_list->model()->rowCount() ? std::max(m_list->currentIndex().row(), 0) : 0;
    m_list->setAccessibleName(tr("Scrapbook"));
    m_list->showRows(count, tr("The stories that you make up with your rat will be kept here."));
    m_reader->setVisible(count > 0);
    m_list->setCurrentIndex(m_list->model()->index(row, 0));
}

const KeptStory &ScrapbookPage::storyAt(int row) const
{
    return m_care.household().scrapbook.crbegin()[row];
}

Picture ScrapbookPage::pictureAt(int row) const
{
    return storyPicture(storyAt(row).plot, m_care.rat() ? RatLook::of(*m_care.rat()) : RatLook::of(Breed::Brown));
}

void ScrapbookPage::showStory()
{
    if (!m_list->currentIndex().isValid())
        return;
    const KeptStory &story = storyAt(m_list->currentIndex().row());
    m_picture->setPicture(pictureAt(m_list->currentIndex().row()));
    m_title->setText(StoryWords::title(story.plot));
    m_text->setText(story.text);
    m_copy->setText(tr("Copy the story"));
}

void ScrapbookPage::copyStory()
{
    // Tidying drops the invisible marks around the player's words, which other programs may show as boxes.
    QGuiApplication::clipboard()->setText(m_title->text() + u"\n\n"_s + typed::tidy(m_text->text()));
    m_copy->setText(tr("Copied!"));
}

} // namespace ratcade::pet
