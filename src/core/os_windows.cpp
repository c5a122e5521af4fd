// Narrow strings are UTF-8 here too, in arguments and in the libraries' calls of fopen: the manifest asks for that.
#include <fcntl.h>
#include <fmt/format.h>
#include <io.h>
#include <utf8.h>

#include <algorithm>
#include <array>
#include <codecvt>
#include <csignal>
#include <cstdio>
#include <future>
#include <memory>
#include <thread>

#include "core/os.hpp"
#include "core/text.hpp"

// Last, because it makes macros of ordinary words.
#include <shlobj.h>
#include <windows.h>

// On a laptop with two GPUs, the drivers give the faster one to a program that exports these.
extern "C" {
__declspec(dllexport) DWORD NvOptimusEnablement = 1;                   // NOLINT: the name is NVIDIA's.
__declspec(dllexport) DWORD AmdPowerXpressRequestHighPerformance = 1;  // NOLINT: the name is AMD's.
}

namespace zygote::os {

// GCC 12 writes a Path out as UTF-8, but reads one in through the C locale, which can't be UTF-8 here. The linker sends
// the calls of std::codecvt<wchar_t>::do_in to this instead.
std::codecvt_base::result readUtf8(const void* facet, std::mbstate_t& state, const char* from, const char* fromEnd,
                                   const char*& fromNext, wchar_t* to, wchar_t* toEnd,
                                   wchar_t*& toNext) asm("__wrap_" ZYGOTE_CODECVT_IN);

std::codecvt_base::result readUtf8(const void* /*facet*/, std::mbstate_t& state, const char* from, const char* fromEnd,
                                   const char*& fromNext, wchar_t* to, wchar_t* toEnd, wchar_t*& toNext) {
  return std::codecvt_utf8_utf16<wchar_t>().in(state, from, fromEnd, fromNext, to, toEnd, toNext);
}

namespace {

using namespace std::chrono_literals;
using Handle = std::unique_ptr<void, decltype(&::CloseHandle)>;

Handle own(HANDLE handle) {
  return {handle == INVALID_HANDLE_VALUE ? nullptr : handle, ::CloseHandle};
}

std::wstring widen(std::string_view text) {
  const std::u16string units = utf8::utf8to16(asFileName(text));
  return {units.begin(), units.end()};
}

/// Half of a surrogate pair becomes U+FFFD.
std::string narrow(std::wstring_view text) {
  std::string bytes(text.size() * 3, '\0');
  const int count = ::WideCharToMultiByte(CP_UTF8, 0, text.data(), static_cast<int>(text.size()), bytes.data(),
                                          static_cast<int>(bytes.size()), nullptr, nullptr);
  return bytes.substr(0, static_cast<std::size_t>(count));
}

/// The errno that is nearest to the last error of the Windows API.
int lastErrno() {
  const auto condition = std::system_category().default_error_condition(static_cast<int>(::GetLastError()));
  return condition.category() == std::generic_category() ? condition.value() : EIO;
}

Path knownFolder(const wchar_t* variable, int folder) {
  const wchar_t* chosen = ::_wgetenv(variable);
  if (chosen && Path(chosen).is_absolute()) return chosen;
  std::array<wchar_t, MAX_PATH> name{L'.'};
  ::SHGetFolderPathW(nullptr, folder, nullptr, SHGFP_TYPE_CURRENT, name.data());
  return name.data();
}

std::optional<BY_HANDLE_FILE_INFORMATION> factsOf(const Path& file) {
  const Handle handle = own(::CreateFileW(file.c_str(), 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                                          nullptr, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr));
  BY_HANDLE_FILE_INFORMATION facts{};
  return handle && ::GetFileInformationByHandle(handle.get(), &facts) ? std::optional(facts) : std::nullopt;
}

std::string identityOf(const BY_HANDLE_FILE_INFORMATION& facts) {
  return fmt::format("{:x}-{:x}-{:x}", facts.dwVolumeSerialNumber, facts.nFileIndexHigh, facts.nFileIndexLow);
}

bool writeNewFile(const Path& file, std::string_view bytes) {
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> stream(::_wfopen(file.c_str(), L"wb"), std::fclose);
  return stream && (bytes.empty() || std::fwrite(bytes.data(), bytes.size(), 1, stream.get()) == 1) &&
         std::fflush(stream.get()) == 0 && ::_commit(::_fileno(stream.get())) == 0;
}

/// A file that is open can't be replaced, and virus scanners and indexers open each new one for a moment.
bool renamePatiently(const Path& from, const Path& to) {
  for (auto pause = 1ms; !::MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH);
       pause *= 2) {
    errno = ::GetLastError() == ERROR_SHARING_VIOLATION ? EACCES : lastErrno();
    if (errno != EACCES || pause > 500ms) return false;
    std::this_thread::sleep_for(pause);
  }
  return true;
}

HANDLE handleOf(std::FILE* stream) {
  return reinterpret_cast<HANDLE>(::_get_osfhandle(::_fileno(stream)));  // NOLINT(performance-no-int-to-ptr)
}

std::optional<std::string> awaitStandardInput() {
  DWORD count = 0;
  if (standardInputIsTerminal()) {
    constexpr wchar_t kControlZ = 26;
    std::array<wchar_t, 4096> line{};
    ::ReadConsoleW(handleOf(stdin), line.data(), line.size(), &count, nullptr);
    return count > 0 && line[0] != kControlZ ? std::optional(narrow({line.data(), count})) : std::nullopt;
  }
  std::array<char, 4096> block{};
  ::ReadFile(handleOf(stdin), block.data(), block.size(), &count, nullptr);
  return count > 0 ? std::optional(std::string(block.data(), count)) : std::nullopt;
}

/// Whether the program was started with a terminal, a pipe or a file for its errors. A double click gives it none.
bool errorsAreSeen() {
  static const bool kSeen = ::GetFileType(::GetStdHandle(STD_ERROR_HANDLE)) != FILE_TYPE_UNKNOWN;
  return kSeen || ::GetConsoleCP() != 0;
}

/// One word of a command line, as CommandLineToArgvW reads it.
std::string quotedWord(std::string_view word) {
  std::string text = "\"";
  std::size_t backslashes = 0;
  for (const char letter : word) {
    if (letter == '"') text.append(backslashes + 1, '\\');
    backslashes = letter == '\\' ? backslashes + 1 : 0;
    text += letter;
  }
  return text.append(backslashes, '\\') + '"';
}

}  // namespace

Path executable() {
  std::wstring name(UNICODE_STRING_MAX_CHARS, L'\0');
  name.resize(::GetModuleFileNameW(nullptr, name.data(), static_cast<DWORD>(name.size())));
  return name;
}

Path homeFolder() {
  return knownFolder(L"USERPROFILE", CSIDL_PROFILE);
}

Path configHome() {
  return knownFolder(L"APPDATA", CSIDL_APPDATA);
}

Path dataHome() {
  return configHome();
}

std::vector<Path> rootFolders() {
  const DWORD drives = ::GetLogicalDrives();
  std::vector<Path> roots;
  for (char letter = 'A'; letter <= 'Z'; ++letter) {
    if ((drives >> (letter - 'A') & 1) != 0) roots.emplace_back(fmt::format("{}:\\", letter));
  }
  return roots;
}

void replaceFile(const Path& file, const Path& temporary, std::string_view bytes) {
  if (!writeNewFile(temporary, bytes) || !renamePatiently(temporary, file)) {
    const int cause = errno;
    ::DeleteFileW(temporary.c_str());
    throw std::system_error(cause, std::generic_category());
  }
}

int processId() {
  return static_cast<int>(::GetCurrentProcessId());
}

bool hasEnded(int process) {
  const Handle handle = own(::OpenProcess(SYNCHRONIZE, FALSE, static_cast<DWORD>(process)));
  return handle ? ::WaitForSingleObject(handle.get(), 0) == WAIT_OBJECT_0 : ::GetLastError() == ERROR_INVALID_PARAMETER;
}

bool isWritable(const Path& file) {
  return ::_waccess(file.c_str(), W_OK) == 0;
}

std::string asFileName(std::string_view bytes) {
  return encodeUtf8(decodeUtf8(bytes));
}

bool canName(const Path& relative) {
  return std::all_of(relative.begin(), relative.end(), [](const Path& part) {
    // CON, NUL, COM1 and the like are devices, and their full names say so.
    std::array<wchar_t, MAX_PATH> full{};
    ::GetFullPathNameW(part.c_str(), full.size(), full.data(), nullptr);
    return part.native().find_first_of(L"<>:\"|?*") == std::wstring::npos &&
           !std::wstring_view(full.data()).starts_with(LR"(\\.\)");
  });
}

std::string fileStamp(const Path& file) {
  const auto facts = factsOf(file);
  if (!facts) return "";
  return fmt::format("{} {}.{} {}.{}", identityOf(*facts), facts->nFileSizeHigh, facts->nFileSizeLow,
                     facts->ftLastWriteTime.dwHighDateTime, facts->ftLastWriteTime.dwLowDateTime);
}

// Windows can't lock a folder, and its locks on files are not advisory. So the lock is a kernel object that is named
// after the file: whoever makes it has the lock, and it is gone with its last handle.
struct FileLock::Held {
  Handle token;
};

FileLock::FileLock(const Path& file, Wait wait) {
  const auto facts = factsOf(file);
  if (!facts) return;
  const std::wstring name = widen("Global\\zygote-lock-" + identityOf(*facts));
  do {
    if (taken_) std::this_thread::sleep_for(2ms);
    Handle token = own(::CreateEventW(nullptr, TRUE, FALSE, name.c_str()));
    taken_ = token && ::GetLastError() == ERROR_ALREADY_EXISTS;
    if (!taken_) held_ = std::make_unique<Held>(Held{std::move(token)});
  } while (taken_ && wait == Wait::Yes);
}

FileLock::~FileLock() = default;

std::optional<std::string> readStandardInput(std::chrono::milliseconds patience) {
  // No one call waits on a pipe, a file or a terminal's next line, so a thread does the reading.
  static std::future<std::optional<std::string>> pending;
  if (!pending.valid()) {
    std::packaged_task<std::optional<std::string>()> read(awaitStandardInput);
    pending = read.get_future();
    std::thread(std::move(read)).detach();
  }
  return pending.wait_for(patience) == std::future_status::ready ? pending.get() : "";
}

bool standardInputIsTerminal() {
  DWORD mode = 0;
  return ::GetConsoleMode(handleOf(stdin), &mode) != 0;
}

double threadProcessorSeconds() {
  FILETIME unused{};
  FILETIME kernel{};
  FILETIME user{};
  ::GetThreadTimes(::GetCurrentThread(), &unused, &unused, &kernel, &user);
  const auto seconds = [](FILETIME time) { return (time.dwHighDateTime * 0x1p32 + time.dwLowDateTime) * 1e-7; };
  return seconds(kernel) + seconds(user);
}

void prepareProcess() {
  const auto isGiven = [](std::FILE* stream) { return ::GetFileType(handleOf(stream)) != FILE_TYPE_UNKNOWN; };
  const std::array given{isGiven(stdin), isGiven(stdout), isGiven(stderr)};
  errorsAreSeen();
  // A program with windows has no console of its own. A stream that was not redirected goes to its parent's, if any.
  ::AttachConsole(ATTACH_PARENT_PROCESS);
  const bool hasConsole = ::GetConsoleCP() != 0;
  // Wine's freopen refuses a stream that has no descriptor.
  const auto connect = [&](std::FILE* stream, const char* console) {
    stream->_file = ::_open(hasConsole ? console : "NUL", _O_RDWR);
  };
  if (!given[0]) connect(stdin, "CONIN$");
  if (!given[1]) connect(stdout, "CONOUT$");
  if (!given[2]) connect(stderr, "CONOUT$");
  for (std::FILE* stream : {stdin, stdout, stderr}) ::_setmode(::_fileno(stream), _O_BINARY);
  std::setvbuf(stderr, nullptr, _IONBF, 0);
  if (!hasConsole) return;
  static const UINT kCodePage = ::GetConsoleOutputCP();
  ::SetConsoleOutputCP(CP_UTF8);
  std::atexit([] {
    std::fflush(stdout);
    ::SetConsoleOutputCP(kCodePage);
  });
}

void showFatalError(std::string_view program, std::string_view message) {
  if (errorsAreSeen()) return;
  ::MessageBoxW(nullptr, widen(message).c_str(), widen(program).c_str(), MB_ICONERROR | MB_SETFOREGROUND);
}

bool runsCleanly(const std::vector<std::string>& command, std::chrono::seconds limit) {
  std::wstring line;
  for (const std::string& word : command) line += widen(quotedWord(word)) + L' ';
  STARTUPINFOW startup{.cb = sizeof(STARTUPINFOW), .dwFlags = STARTF_USESTDHANDLES | STARTF_FORCEOFFFEEDBACK};
  PROCESS_INFORMATION started{};
  if (!::CreateProcessW(widen(command.front()).c_str(), line.data(), nullptr, nullptr, FALSE, DETACHED_PROCESS, nullptr,
                        nullptr, &startup, &started)) {
    throw std::system_error(lastErrno(), std::generic_category());
  }
  const Handle child = own(started.hProcess);
  ::CloseHandle(started.hThread);
  if (::WaitForSingleObject(child.get(), static_cast<DWORD>(limit / 1ms)) != WAIT_OBJECT_0) {
    ::TerminateProcess(child.get(), 1);
    return false;
  }
  DWORD status = 1;
  return ::GetExitCodeProcess(child.get(), &status) && status == 0;
}

void silenceCrashes() {
  ::SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
  ::SetUnhandledExceptionFilter([](EXCEPTION_POINTERS* /*crash*/) -> LONG { return EXCEPTION_EXECUTE_HANDLER; });
  std::signal(SIGABRT, [](int /*signal*/) { std::_Exit(1); });
}

}  // namespace zygote::os
