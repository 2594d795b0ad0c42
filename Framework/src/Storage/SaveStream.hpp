#pragma once
#include <exception>
#include <memory>

#include "Storage/Draft.hpp"
#include "Storage/SaveFolder.hpp"
#include "System/IO/FileStream.hpp"

namespace Vantage::Detail {
/// Reads a save where it is. From the first change on it works on a draft, which Close publishes.
class SaveStream final : public System::IO::Stream {
public:
    SaveStream(std::shared_ptr<SaveFolder> folder, std::filesystem::path target, System::IO::FileMode mode,
               System::IO::FileAccess access);
    ~SaveStream() override;

    int Read(std::uint8_t* buffer, int offset, int count) override;
    void Write(const std::uint8_t* buffer, int offset, int count) override;
    void SetLength(std::int64_t length) override;
    void Close() override;
    [[nodiscard]] std::int64_t getLengthProperty() const override { return Opened().getLengthProperty(); }
    [[nodiscard]] std::int64_t getPositionProperty() const override { return Opened().getPositionProperty(); }
    void setPositionProperty(std::int64_t position) override;
    [[nodiscard]] bool getCanReadProperty() const override;
    [[nodiscard]] bool getCanWriteProperty() const override;
    [[nodiscard]] bool getCanSeekProperty() const override { return file_ != nullptr; }

private:
    [[nodiscard]] System::IO::FileStream& Opened() const;
    [[nodiscard]] bool WasInterrupted() const;
    void StartDraft();
    template <class Action>
    void Change(const char* call, Action action);
    template <class Action>
    void Attempt(Action action);

    std::shared_ptr<SaveFolder> folder_;
    std::filesystem::path target_;
    System::IO::FileAccess access_;
    std::int64_t firstPosition_ = 0;             // Append may not go back over what the file held.
    bool replaces_;                              // False while the stream has only been asked to make a missing file.
    int inFlight_ = std::uncaught_exceptions();  // At opening.
    std::exception_ptr handled_ = std::current_exception();  // At the latest change.
    std::string failure_;
    std::unique_ptr<Draft> draft_;
    std::unique_ptr<System::IO::FileStream> file_;
};
}  // namespace Vantage::Detail
