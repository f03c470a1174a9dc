#include "widgets/pet/album/photo_page.h"

#include "model/common/whole_file.h"
#include "widgets/art/tool_symbols.h"
#include "widgets/controls/accessibility.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/file_dialogs.h"
#include "widgets/controls/label.h"
#include "widgets/controls/overlay.h"
#include "widgets/controls/question_panel.h"
#include "widgets/pet/album/photo_picture.h"
#include "widgets/pet/album/photo_spread.h"
#include "widgets/theme/format.h"

#include "widgets/controls/focus.h"
#include <QBuffer>

using namespace Qt::StringLiterals;

namespace ratcade::pet {

PhotoPage::PhotoPage(Photos &photos, QWidget *parent)
    : View(parent)
    , m_photos(photos)
    , m_spread(named("photos", new PhotoSpread(photos)))
    , m_back(makeIconButton("newerPhotos", arrowPicture(Heading::Back)))
    , m_onward(makeIconButton("olderPhotos", arrowPicture(Heading::Onward)))
    , m_noteLabel(named("photoNote", new Label(TextStyle::Caption, Tone::Muted)))
    , m_save(makeButton("savePhoto", ButtonRole::Primary))
    , m_remove(makeIconButton("removePhoto", paintBin))
    , m_question(new QuestionPanel(u"photoRemoval"_s, QuestionPanel::Advice::Decline, paintBin))
{
    auto *page = new QWidget;
    page->setLayout(column({{m_spread, 1}, row({m_back, m_onward, {m_noteLabel, 1}, m_remove, m_save})}, Gap / 2));
    setFirstFocus(page, m_spread);
    Card *questionCard = cardAround(m_question);
    m_overlay = new Overlay(page, {questionCard});
    setLayout(column({m_overlay}));

    connect(m_spread, &PhotoSpread::chosenChanged, this, &PhotoPage::refresh);
    connect(m_back, &QPushButton::clicked, this, [this] { m_spread->turn(-1); });
    connect(m_onward, &QPushButton::clicked, this, [this] { m_spread->turn(1); });
    connect(m_save, &QPushButton::clicked, this, &PhotoPage::save);
    connect(m_remove, &QPushButton::clicked, this, [this, questionCard] { m_overlay->showCard(questionCard); });
    connect(m_question, &QuestionPanel::declined, this, [this] { m_overlay->showCard(nullptr); });
    connect(m_question, &QuestionPanel::accepted, this, [this] {
        m_overlay->showCard(nullptr);
        m_photos.remove(*m_spread->chosen());
    });
    connect(&photos, &Photos::changed, this, [this] {
        m_overlay->showCard(nullptr); // its question was about the photos as they were
        report({});
    });
    refresh();
}

void PhotoPage::refresh()
{
    const QString noPhoto = m_spread->chosen() ? QString() : tr("There is no photo yet.");
    const QString noPage = tr("There are no more pages.");
    m_save->setText(tr("Save as PNG…"));
    setDisabledReason(m_save, m_save->text(), noPhoto);
    setDisabledReason(m_remove, tr("Remove this photo"), noPhoto);
    setDisabledReason(m_back, tr("Newer photos"), m_spread->canTurn(-1) ? QString() : noPage);
    setDisabledReason(m_onward, tr("Older photos"), m_spread->canTurn(1) ? QString() : noPage);
    m_question->setQuestion(tr("Remove this photo?"), tr("It cannot be brought back."));
    m_question->setAnswers(tr("Remove"), tr("Keep it"));
    m_noteLabel->setText(m_note ? m_note() : QString());
}

void PhotoPage::save()
{
    const qsizetype index = *m_spread->chosen();
    chooseFileToWrite(this, tr("Save the photo"), {.name = u"ratcade-%1.png"_s.arg(index + 1)},
                      [this, photo = m_photos.all().at(index)](const QString &path) {
                          QBuffer png;
                          developPhoto(photo, SavedWidth).save(&png, "PNG");
                          const auto error = writeWholeFile(path, png.data());
                          report([path, error] {
                              //: %1 is a file and %2 the system's reason.
                              return error ? tr("The photo could not be saved to %1 (%2).")
                                                 .arg(Format::path(path), Format::reason(*error))
                                           : tr("Saved to %1.").arg(Format::path(path));
                          });
                      });
}

void PhotoPage::report(Wording note)
{
    m_note = std::move(note);
    refresh();
    announce(*this, {m_noteLabel});
}

} // namespace ratcade::pet
