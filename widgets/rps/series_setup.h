#pragma once

#include "widgets/common/view.h"

class QPushButton;

namespace ratcade {
class EntryField;
class Label;
class SuggestionRow;
} // namespace ratcade

namespace ratcade::rps {

/// Asks how many games to play.
class SeriesSetup : public Card
{
    Q_OBJECT

public:
    explicit SeriesSetup(QWidget *parent = nullptr);

    void setLength(int length);

signals:
    /// \a length is within the range that Series allows.
    void chosen(int length);

protected:
    void refresh() final;

private:
    void submit(const QString &text);
    void nudge(int step);

    Label *m_title;
    Label *m_rules;
    Label *m_question;
    SuggestionRow *m_presets;
    QPushButton *m_fewer;
    QPushButton *m_more;
    EntryField *m_entry;
};

} // namespace ratcade::rps
