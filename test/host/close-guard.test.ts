import { expect, it, vi } from 'vitest';
import { CloseGuard } from '../../src/main/desktop/close-guard';

const never = () => new Promise(() => {});

function guarded() {
  const window = {
    hasUnsavedWork: () => true,
    askPage: vi.fn(never),
    askToForce: vi.fn(never),
    destroy: vi.fn(),
  };
  return { ...window, guard: new CloseGuard(window) };
}

it('asks the page afresh after a refusal, and closes when it agrees', async () => {
  const { guard, askPage, destroy } = guarded();
  askPage.mockResolvedValueOnce(false).mockResolvedValueOnce(true);
  await guard.request();
  expect(destroy).not.toHaveBeenCalled();
  await guard.request();
  expect(destroy).toHaveBeenCalledOnce();
});

it('ignores a second request while the question is on screen', async () => {
  const { guard, askPage, askToForce, destroy } = guarded();
  askPage.mockImplementation(() => guard.during(never()));
  void guard.request();
  await guard.request();
  expect(askPage).toHaveBeenCalledOnce();
  expect(askToForce).not.toHaveBeenCalled();
  expect(destroy).not.toHaveBeenCalled();
});

it('offers to close a page that has not answered', async () => {
  const { guard, askToForce, destroy } = guarded();
  askToForce.mockResolvedValueOnce(false).mockResolvedValueOnce(true);
  void guard.request();
  await guard.request();
  expect(destroy).not.toHaveBeenCalled();
  await guard.request();
  expect(destroy).toHaveBeenCalledOnce();
});

it('offers to close a page that fails to answer', async () => {
  const { guard, askPage, askToForce, destroy } = guarded();
  askPage.mockRejectedValue(new Error('broken'));
  askToForce.mockResolvedValue(true);
  await guard.request();
  expect(destroy).toHaveBeenCalledOnce();
});
