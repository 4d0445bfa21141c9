#pragma once

// What a pool and its workers say to each other, as the keys of a message's head.
//
// The pool sends {workload, keep, body, seconds, time_left, memory}, with the workload's bytes if the worker
// does not hold them. `keep` lists the workloads that the worker should go on holding. The worker answers
// with
//   {opened}         once it has read new bytes; the task's clock starts then,
//   {note}           any number of times, and last one of
//   {reply, retire}  `retire` asks for a fresh process, because this one has grown,
//   {error}          the session threw,
//   {fatal}          LLVM gave up, and the process ends.

namespace verifold {

/// The exit status of a worker that could not allocate.
constexpr int outOfMemoryStatus = 77;

} // namespace verifold
