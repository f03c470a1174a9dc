#pragma once

#include "model/editor/dead_ends.h"
#include "model/levels/conversion.h"
#include "widgets/controls/closable_card.h"
#include "widgets/controls/picture_list.h"

class QPushButton;

namespace ratcade {
class Label;
}

namespace ratcade::editor {

/// Tells what another game's format cannot hold, where a player would be stuck, and where the file belongs,
/// before anything is written.
class ExportCard : public ClosableCard
{
    Q_OBJECT

public:
    explicit ExportCard(QWidget *parent = nullptr);

    const breakout::Conversion &conversion() const { return m_conversion; }
    void setConversion(const breakout::Conversion &conversion);

signals:
    void accepted();

protected:
    void refresh() final;

private:
    QList<ListEntry> deadEndEntries() const;
    QString summary() const;
    void showPlace();

    breakout::Conversion m_conversion;
    QMap<DeadEnd, QList<int>> m_deadEnds;
    QList<ListEntry> m_entries;
    Label *m_title;
    Label *m_summary;
    PictureList *m_losses;
    Label *m_placeHint;
    Label *m_place;
    QPushButton *m_accept;
    QPushButton *m_cancel;
};

} // namespace ratcade::editor
