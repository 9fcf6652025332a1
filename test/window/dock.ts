export async function showDock(page, tab) {
  const toggle = page.getByRole('button', { name: 'Dock', exact: true });
  if ((await toggle.getAttribute('aria-pressed')) === 'false') await toggle.click();
  await page.getByRole('tab', { name: tab }).click();
}

export async function addConstraint(page, label) {
  await showDock(page, 'Constraints');
  await page.getByRole('button', { name: 'Add a constraint' }).click();
  await page.getByRole('menuitem', { name: label }).click();
  await page.getByRole('menu').waitFor({ state: 'hidden' });
}
