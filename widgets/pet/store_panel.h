#pragma once

#include "model/common/enum_table.h"
#include "model/pet/breeds.h"
#include "widgets/controls/view.h"

class QButtonGroup;

namespace ratcade {
class EntryField;
class Label;
class PictureButton;
class SuggestionRow;
} // namespace ratcade

namespace ratcade::pet {

class Care;

/// Randy's Rat Store, where a rat is chosen and named.
class StorePanel : public Card
{
    Q_OBJECT

public:
    explicit StorePanel(Care &care, QWidget *parent = nullptr);

protected:
    void refresh() final;

private:
    void adopt(const QString &name);

    Care &m_care;
    Label *m_title;
    Label *m_invitation;
    QButtonGroup *m_choice;
    EnumArray<Breed, PictureButton *> m_breeds{};
    SuggestionRow *m_names;
    EntryField *m_entry;
};

} // namespace ratcade::pet
