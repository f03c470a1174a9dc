#pragma once

#include "model/editor/autosave.h"
#include "model/editor/draft.h"
#include "model/levels/conversion.h"
#include "model/levels/library.h"

namespace ratcade::editor {

/// The draft and its files. It never overwrites a pack that it did not write itself.
class PackDocument : public QObject
{
    Q_OBJECT

public:
    /// Packs are saved to the own folder of \a library, and unsaved work is kept in \a draftFolder.
    PackDocument(breakout::Library &library, const QString &draftFolder, QObject *parent = nullptr);
    ~PackDocument() override;

    const breakout::Library &library() const { return m_library; }
    Draft &draft() { return m_draft; }
    const Draft &draft() const { return m_draft; }

    /// Whether anything was changed since the pack was opened or saved.
    bool hasUnsavedWork() const;
    /// Whether the pack, as it is now, is in the own folder.
    bool isSaved() const { return hasFile() && !hasUnsavedWork(); }
    bool hasFile() const { return !m_origin.fileName.isEmpty(); }
    /// Whether open() would edit \a pack itself instead of a copy.
    bool editsInPlace(const breakout::Pack &pack) const;
    /// Why unsaved work would not outlive a crash.
    const std::optional<WriteFault> &autosaveFault() const { return m_autosaveFault; }
    /// Why the work that a crash left could not be read.
    const std::optional<breakout::PackError> &recoveryError() const { return m_recoveryError; }
    /// The same, for whoever tells the player, who should hear of it only once.
    std::optional<breakout::PackError> takeRecoveryError() { return std::exchange(m_recoveryError, std::nullopt); }

    /// Opens the work that a crash left, if there is any.
    void recover();
    /// Any unsaved work is lost.
    void open(const breakout::Pack &pack, int level = 0);
    /// Goes back to the pack as it was opened or last saved.
    void discard();

    /// Writes the pack and lists it in the library. After a fault, the draft and the older file are as they were.
    std::optional<WriteFault> save();
    /// Moves the pack's file to the own folder's "deleted", and gives up the draft. Requires hasFile().
    std::optional<WriteFault> deletePack();
    /// The pack as the library lists it. Null unless isSaved().
    breakout::PackPointer savedPack() const;
    /// Writes a copy or an export, unless it is too large to be opened again.
    static std::optional<WriteFault> write(const QString &path, const QByteArray &bytes);
    /// The title, made fit to begin a file name on any system.
    QString fileStem() const;

signals:
    /// isSaved(), hasUnsavedWork() or autosaveFault() may have changed.
    void stateChanged();

private:
    QString pathOf(const Origin &origin) const;
    void autosave();

    breakout::Library &m_library;
    Draft m_draft{this};
    Autosave m_autosave;
    /// The pack as opened or last saved. Empty after a recovery, when that is not known.
    std::optional<breakout::Pack> m_baseline = m_draft.pack();
    Origin m_origin;
    std::optional<WriteFault> m_autosaveFault;
    std::optional<breakout::PackError> m_recoveryError;
    bool m_isAutosaveStale = false;
};

} // namespace ratcade::editor
